#pragma once

#include "document/map_import.h"
#include "tasks/duel/duel.h"
#include "tasks/log_frames.h"

namespace sokoscope {

/// How the user wants a text to be read. What is left empty is worked out.
struct PathChoices {
    std::optional<PathStyle> style;
    std::optional<PathFrame> frame;
    std::optional<int> runIndex;
    std::optional<int>
        logFrame; ///< A place in `logFrames()`: the path is judged on that, not on the tab's map.
    QString pattern;
    bool scans = false; ///< It is, or begins with, a recognition route.
};

/// The path or log that the user has pasted, typed or opened in a tab, or their solver has printed. It is
/// judged again after every change, the map's too.
class PastedPath : public QObject, public UnsavedWork {
    Q_OBJECT

public:
    explicit PastedPath(MapSession& session);

    /// With plain line ends.
    const QString& text() const { return m_text; }

    /// Another text, to which the choices of run, frame and coordinates do not carry over.
    void open(const QString& text);

    /// The same text, as the user has changed it.
    void edit(const QString& text);

    /// What the user's solver has said to this map. In Edit, the board stays as it is until `show`.
    void receive(const SolverAnswer& answer, const DuelOptions& options);

    /// Null unless the text is a solver's, unchanged.
    const SolverAnswer* answer() const { return m_answer ? &*m_answer : nullptr; }

    /// Takes the runs of the log that the tab's map was read from. False if it has none.
    bool openImportedLog();

    /// The text is that log.
    bool isImported() const { return m_imported; }

    const PathChoices& choices() const { return m_choices; }

    void choose(const PathChoices& choices);

    /// The user has said so, or the text says what it reads.
    bool readsLabels() const { return m_choices.scans || namesReads(); }

    bool namesReads() const { return m_reading && !m_reading->reads.empty(); }

    /// In the log that the map was read from, this also takes the map that the run was planned on.
    void chooseRun(int index);

    /// Takes the letters or waypoints of the tab's path, to be edited.
    void takeShownPath();

    const Expected<PathReading>& reading() const { return m_reading; }

    /// Of the text, even if the chosen one cannot be read.
    const QList<LineSpan>& runs() const { return m_runs; }

    /// The different maps in the text, or else in the file of the tab's map.
    const std::vector<LogFrame>& logFrames() const { return m_frames; }

    /// Of a failed path. It takes values only, so it can be called on any thread.
    std::function<std::optional<Cause>()> otherFrameFinder() const;

    bool holdsWork() const override { return !m_text.isEmpty() && !m_imported && !m_answer; }

    bool isShown() const;

    /// It cannot be read, and no other path has been shown since.
    bool hasJustFailed() const { return m_justFailed; }

    /// Puts it on the timeline, at the step where it fails.
    void show();

signals:
    void changed();

    /// For whoever has given it a text, to ask the window for the panels that show it.
    void findingsWanted();
    void textWanted();

private:
    void search();
    void read();
    QString nameOfPath() const;
    PathOptions options() const;

    MapSession& m_session;
    MapImport& m_import;
    QString m_text;
    PathChoices m_choices;
    std::optional<SolverAnswer> m_answer;
    bool m_imported = false;
    bool m_shownLast = false;
    bool m_justFailed = false;
    Expected<PathLog> m_log = Failure{};
    std::vector<LogFrame> m_frames;
    QList<LineSpan> m_runs;
    Expected<PathReading> m_reading = Failure{};
    std::optional<PlayedPath> m_played;
};

} // namespace sokoscope
