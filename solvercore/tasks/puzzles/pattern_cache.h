#pragma once

#include "formats/expected.h"
#include "puzzles/fifteen/pattern_database.h"

#include <atomic>
#include <mutex>
#include <optional>

namespace sokoscope::puzzles {

/// The 15-puzzle's pattern databases: built on first use, then kept in memory and in a file.
/// A file that is damaged or of another release is rebuilt. Any thread may use it.
class PatternCache {
public:
    struct Loaded {
        const PatternDatabases* databases = nullptr; ///< Null if cancelled.
        std::optional<Failure> saveFailure;          ///< They work all the same, until the program ends.
    };

    explicit PatternCache(QString fileName,
                          PatternDatabases::Partition partition = PatternDatabases::standardPartition());

    /// In the user's cache folder, for both programs.
    static PatternCache& shared();

    /// `progress` is called only while they are being built, by this thread or another.
    Loaded load(const BuildProgress& progress);

private:
    bool read(PatternDatabases& databases) const;
    std::optional<Failure> write(const PatternDatabases& databases) const;

    QString m_fileName;
    PatternDatabases::Partition m_partition;
    std::mutex m_mutex;
    std::atomic<double> m_fractionBuilt = 0;
    std::optional<PatternDatabases> m_databases;
};

} // namespace sokoscope::puzzles
