#pragma once

#include "canvas/map_canvas.h"
#include "common/banner.h"
#include "document/map_session.h"
#include "shell/tab.h"

#include <QPointer>

class QBoxLayout;
class QStackedWidget;

namespace sokoscope {

/// A map's tab: a header with the mode switch, the canvas with the tools beside it, and a footer.
class MapTab : public Tab {
    Q_OBJECT

public:
    explicit MapTab(const MapFile& map, QWidget* parent = nullptr);
    ~MapTab() override;

    MapSession& session() { return m_session; }

    MapCanvas& canvas() { return *m_canvas; }

    /// One line high, to the right of the mode switch: the place for the live verdict.
    void addHeaderWidget(QWidget* widget, int stretch = 0);

    /// Below the canvas, at its full width: the place for the path string.
    void addFooterWidget(QWidget* widget);

    /// To the left of the canvas.
    void addSideWidget(QWidget* widget);

    /// Shows `stage` in the canvas's place, such as boards side by side, and owns it. Null shows the canvas.
    void setStage(QWidget* stage);

    /// What Undo and Redo act on in Manual mode.
    void setManualUndoStack(QUndoStack* stack);

    TabKind kind() const override { return TabKind::Map; }

    MapDocument& document() override { return m_session.document(); }

    Playhead& playhead() override { return m_session.playhead(); }

    JobRunner& solveJob() override { return m_session.solver().job(); }

    void solve() override;
    QString pathText() const override;
    QUndoStack& activeUndoStack() override;

private:
    MapSession m_session;
    MapCanvas* m_canvas;
    QWidget* m_content;
    QStackedWidget* m_stages;
    QBoxLayout* m_header;
    QBoxLayout* m_middle;
    QBoxLayout* m_column;
    QPointer<QUndoStack> m_manualUndoStack;
};

} // namespace sokoscope
