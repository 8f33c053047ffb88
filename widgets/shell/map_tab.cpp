#include "shell/map_tab.h"

#include "document/played_paths.h"
#include "document/solve_options.h"
#include "text/messages.h"

#include <QBoxLayout>
#include <QSettings>
#include <QStackedWidget>

namespace sokoscope {

MapTab::MapTab(const MapFile& map, QWidget* parent)
    : Tab(parent), m_session(map), m_canvas(new MapCanvas(m_session)), m_content(new QWidget),
      m_stages(new QStackedWidget), m_header(new QHBoxLayout), m_middle(new QHBoxLayout),
      m_column(new QVBoxLayout(m_content)) {
    m_stages->addWidget(m_canvas);
    m_header->setContentsMargins(6, 4, 8, 4);
    m_header->setSpacing(12);
    m_header->addStretch();
    m_middle->addWidget(m_stages, 1);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addLayout(m_header);
    m_column->addLayout(m_middle, 1);
    m_content->setFocusProxy(m_canvas);
    setContent(m_content);

    ViewState* view = &m_session.view();
    connect(view, &ViewState::modeChanged, this, &Tab::activeUndoStackChanged);
    connect(view, &ViewState::sampledBoardChanged, this, [this, view] {
        if (const std::optional<SampledBoard>& sampledBoard = view->sampledBoard())
            banners().post({"sampledBoard",
                            Tone::Info,
                            sampledBoard->caption,
                            {{tr("Back to the map"), [view] { view->setSampledBoard(std::nullopt); }}}});
        else
            banners().dismiss("sampledBoard");
    });
    connect(m_canvas, &MapCanvas::refused, this, &Tab::statusChanged);

    // A new tab starts with the options that were last chosen.
    m_session.solver().setOptions(loadSolveOptions(QSettings()));
}

MapTab::~MapTab() {
    // The widgets observe the session, so they go first.
    m_session.view().disconnect(this);
    delete m_content;
}

void MapTab::addHeaderWidget(QWidget* widget, int order, int stretch) {
    m_header->insertWidget(m_headerOrder.insert(order), widget, stretch);
}

void MapTab::addFooterWidget(QWidget* widget, int order) {
    constexpr int rowsAbove = 2;
    m_column->insertWidget(rowsAbove + m_footerOrder.insert(order), widget);
}

void MapTab::addSideWidget(QWidget* widget, int order) {
    m_middle->insertWidget(m_sideOrder.insert(order), widget);
}

QWidget* MapTab::stage() const {
    return m_stages->widget(1);
}

void MapTab::setStage(QWidget* stage) {
    QWidget* before = MapTab::stage();
    if (before == stage)
        return;
    if (before) {
        m_stages->removeWidget(before);
        before->deleteLater();
    }
    if (stage)
        m_stages->setCurrentIndex(m_stages->addWidget(stage));
    m_content->setFocusProxy(m_stages->currentWidget());
}

void MapTab::setManualUndoStack(QUndoStack* stack) {
    m_manualUndoStack = stack;
    emit activeUndoStackChanged();
}

void MapTab::solve() {
    const Grid& grid = document().grid();
    if (const auto faults = faultsOf(grid); !faults.empty()) {
        m_session.view().setSpotlight(faults[0].cells);
        banners().post({solveBannerId, Tone::Warning,
                        tr("The map cannot be solved as it stands. %1").arg(describe(faults[0], grid))});
        return;
    }
    m_session.solver().solve();
}

QString MapTab::pathText() const {
    const PlayedPath* played = m_session.view().playedPath();
    return played ? textOf(*played) : QString();
}

bool MapTab::holdsWork() {
    return Tab::holdsWork() || m_session.holdsUnsavedWork();
}

QUndoStack& MapTab::activeUndoStack() {
    return m_session.view().mode() == Mode::Manual && m_manualUndoStack ? *m_manualUndoStack
                                                                        : document().undoStack();
}

} // namespace sokoscope
