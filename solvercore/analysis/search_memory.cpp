#include "analysis/search_memory.h"

#include <algorithm>
#include <atomic>
#include <new>

#ifdef _WIN32
#include <map>
#include <mutex>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#endif

namespace sokoscope {

namespace {

std::atomic<int> shortageCount = 0;

} // namespace

#ifdef _WIN32

// Windows charges for memory when it is committed, not when it is touched. So the addresses are only
// reserved, and a handler commits each chunk at the fault of its first touch. A fault cannot be refused, so
// the search is told to stop while there is still headroom for it, and for the program, to wind up.
class SearchMemory::Pages {
public:
    explicit Pages(std::size_t size) {
        [[maybe_unused]] static const void* const handler = AddVectoredExceptionHandler(1, onFault);
        // A debugger would break at every fault.
        const DWORD state = IsDebuggerPresent() ? MEM_RESERVE | MEM_COMMIT : MEM_RESERVE;
        if (!canCommit(std::min(size, headroomBytes)))
            return;
        if (void* const start = VirtualAlloc(nullptr, size, state, PAGE_READWRITE)) {
            bytes = {static_cast<std::byte*>(start), size};
            const std::lock_guard lock(mutex);
            byEnd.emplace(bytes.data() + size, this);
        }
    }

    ~Pages() {
        if (bytes.empty())
            return;
        const std::lock_guard lock(mutex);
        byEnd.erase(bytes.data() + bytes.size());
        VirtualFree(bytes.data(), 0, MEM_RELEASE);
    }

    Pages(const Pages&) = delete;
    Pages& operator=(const Pages&) = delete;

    /// Gives back what the last search took, if that was too much.
    void recover() {
        if (!exhausted.exchange(false))
            return;
        VirtualFree(bytes.data(), 0, MEM_DECOMMIT);
        m_committedBytes = 0;
    }

    std::span<std::byte> bytes;
    std::atomic<bool> exhausted = false;

private:
    static constexpr std::size_t chunkBytes = std::size_t{1} << 20;
    static constexpr std::size_t headroomBytes = 128 * chunkBytes;

    /// Asking is the only way to know, since Windows may grow its page file to say yes.
    static bool canCommit(std::size_t size) {
        void* const trial = VirtualAlloc(nullptr, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
        return trial && VirtualFree(trial, 0, MEM_RELEASE);
    }

    static LONG WINAPI onFault(EXCEPTION_POINTERS* fault) {
        if (fault->ExceptionRecord->ExceptionCode != EXCEPTION_ACCESS_VIOLATION)
            return EXCEPTION_CONTINUE_SEARCH;
        auto* const address = reinterpret_cast<std::byte*>(fault->ExceptionRecord->ExceptionInformation[1]);
        const std::lock_guard lock(mutex);
        const auto owner = byEnd.upper_bound(address);
        return owner != byEnd.end() && address >= owner->second->bytes.data() &&
                       owner->second->commit(address)
                   ? EXCEPTION_CONTINUE_EXECUTION
                   : EXCEPTION_CONTINUE_SEARCH;
    }

    bool commit(const std::byte* address) {
        const std::span<std::byte> rest = bytes.subspan((address - bytes.data()) / chunkBytes * chunkBytes);
        if (!VirtualAlloc(rest.data(), std::min(chunkBytes, rest.size()), MEM_COMMIT, PAGE_READWRITE))
            return false;
        m_committedBytes += chunkBytes;
        const std::size_t uncommitted = bytes.size() - std::min(bytes.size(), m_committedBytes);
        if (!exhausted && uncommitted > 0 && !canCommit(std::min(uncommitted, headroomBytes))) {
            exhausted = true;
            ++shortageCount;
        }
        return true;
    }

    static inline std::mutex mutex;
    static inline std::map<const std::byte*, Pages*> byEnd;

    std::size_t m_committedBytes = 0;
};

#else

// Left uninitialised, the pages cost nothing until they are touched.
class SearchMemory::Pages {
public:
    explicit Pages(std::size_t size) : m_owner(new (std::nothrow) std::byte[size]) {
        bytes = {m_owner.get(), m_owner ? size : 0};
    }

    static void recover() {}

    std::span<std::byte> bytes;
    static constexpr bool exhausted = false;

private:
    std::unique_ptr<std::byte[]> m_owner;
};

#endif

SearchMemory::SearchMemory(std::size_t wantedBytes) : m_pages(std::make_unique<Pages>(wantedBytes)) {
    for (std::size_t size = wantedBytes / 2; m_pages->bytes.empty() && size > 0; size /= 2)
        m_pages = std::make_unique<Pages>(size);
}

SearchMemory::~SearchMemory() = default;

std::span<std::byte> SearchMemory::lend(std::size_t wantedBytes) {
    m_pages->recover();
    if (m_pages->bytes.size() < wantedBytes)
        ++shortageCount;
    return m_pages->bytes.first(std::min(m_pages->bytes.size(), wantedBytes));
}

bool SearchMemory::isExhausted() const {
    return m_pages->exhausted;
}

int memoryShortages() {
    return shortageCount;
}

} // namespace sokoscope
