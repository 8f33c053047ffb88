#pragma once

#include "document/document.h"
#include "document/job_runner.h"
#include "document/playhead.h"

#include <QPointer>
#include <QWidget>

namespace sokoscope {

class BannerStack;
class TraceModel;
struct MapFile;

enum class TabKind : std::uint8_t { Map, Puzzle, Set };

/// One open document. The shell gives it saving, autosave, undo, Solve, Cancel and the replay controls.
class Tab : public QWidget {
    Q_OBJECT

public:
    explicit Tab(QWidget* parent = nullptr);

    virtual TabKind kind() const = 0;
    virtual Document& document() = 0;
    virtual Playhead& playhead() = 0;

    virtual JobGroup& jobs() = 0;

    /// The runner of `solve`: Cancel stops it, and a progress bar shows while it runs.
    virtual JobRunner& solveJob() = 0;
    virtual void solve() = 0;

    /// The whole shown path or move list, for the clipboard. Empty if there is none.
    virtual QString pathText() const = 0;

    /// What Undo and Redo act on just now. Emit `activeUndoStackChanged` when that is another stack.
    virtual QUndoStack& activeUndoStack() { return document().undoStack(); }

    /// Whether the user would lose anything, or miss the tab, if it were closed without a question.
    virtual bool holdsWork() {
        return document().undoStack().count() > 0 || !document().filePath().isEmpty();
    }

    /// The trace of its searches, if the tab records them itself.
    virtual TraceModel* searchTrace() { return nullptr; }

    /// Offers it a map that the user has picked. Returns whether it took it; if not, the map gets a tab.
    virtual bool takeMap(const MapFile& /*map*/) { return false; }

    /// The remembered robot or contest rules have changed. A map's tab has options of its own instead.
    virtual void reloadOptions() {}

    /// The tab whose document holds this one's, as a set holds a level. Saving saves that, and this tab
    /// closes with it. Null for most tabs.
    Tab* whole() const { return m_whole; }

    void setWhole(Tab& whole);

    BannerStack& banners() { return *m_banners; }

signals:
    void activeUndoStackChanged();

    /// For the status line.
    void statusChanged(const QString& text);

protected:
    /// Fills the tab below its banners, and takes its keyboard focus.
    void setContent(QWidget* content);

private:
    BannerStack* m_banners;
    QPointer<Tab> m_whole;
};

} // namespace sokoscope
