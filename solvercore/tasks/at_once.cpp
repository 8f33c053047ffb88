#include "tasks/at_once.h"

#include <future>
#include <system_error>
#include <thread>
#include <vector>

namespace sokoscope {

// Not QThreadPool, whose locks ThreadSanitizer cannot see.
void runAtOnce(int count, const std::function<void(int)>& task) {
    std::vector<std::packaged_task<void(int)>> calls;
    std::vector<std::thread> threads;
    calls.reserve(count);
    threads.reserve(count);
    for (int index = 0; index < count; ++index)
        calls.emplace_back(task);
    for (int index = 0; index < count; ++index) {
        try {
            threads.emplace_back(std::ref(calls[index]), index);
        } catch (const std::system_error&) {
            calls[index](index); // The system has no thread to spare.
        }
    }
    for (std::thread& thread : threads)
        thread.join();
    for (std::packaged_task<void(int)>& call : calls)
        call.get_future().get();
}

} // namespace sokoscope
