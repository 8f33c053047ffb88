#pragma once

#include "canvas/map_canvas.h"
#include "common/banner.h"
#include "common/ordering.h"
#include "document/map_session.h"
#include "shell/tab.h"

#include <QPointer>

class QBoxLayout;
class QStackedWidget;

namespace sokoscope {

/// The banner that says why there is no plan.
inline constexpr auto solveBannerId = "solve";

/// A map's tab: a header with the mode switch, the canvas with the tools beside it, and a footer.
class MapTab : public Tab {
    Q_OBJECT

public:
    explicit MapTab(const MapFile& map, QWidget* parent = nullptr);
    ~MapTab() override;

    MapSession& session() { return m_session; }

    MapCanvas& canvas() { return *m_canvas; }

    /// One line high, above the canvas. The lowest `order` is on the left.
    void addHeaderWidget(QWidget* widget, int order, int stretch = 0);

    /// Below the canvas, at its full width. The lowest `order` is at the top.
    void addFooterWidget(QWidget* widget, int order);

    /// To the left of the canvas.
    void addSideWidget(QWidget* widget, int order);

    /// Shows `stage` in the canvas's place, such as boards side by side, and owns it. Null shows the canvas.
    void setStage(QWidget* stage);
    /// Null while the canvas is shown.
    QWidget* stage() const;

    /// What Undo and Redo act on in Manual mode.
    void setManualUndoStack(QUndoStack* stack);

    TabKind kind() const override { return TabKind::Map; }

    MapDocument& document() override { return m_session.document(); }

    Playhead& playhead() override { return m_session.playhead(); }

    JobGroup& jobs() override { return m_session.jobs(); }

    JobRunner& solveJob() override { return m_session.solver().job(); }

    void solve() override;
    QString pathText() const override;
    QUndoStack& activeUndoStack() override;
    bool holdsWork() override;

private:
    MapSession m_session;
    MapCanvas* m_canvas;
    QWidget* m_content;
    QStackedWidget* m_stages;
    QBoxLayout* m_header;
    QBoxLayout* m_middle;
    QBoxLayout* m_column;
    Ordering m_headerOrder;
    Ordering m_footerOrder;
    Ordering m_sideOrder;
    QPointer<QUndoStack> m_manualUndoStack;
};

} // namespace sokoscope
