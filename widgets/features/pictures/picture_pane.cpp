#include "features/pictures/picture_pane.h"

#include "common/controls.h"
#include "common/icons.h"
#include "common/toned_label.h"
#include "features/pictures/picture_view.h"
#include "shell/manual_topic.h"
#include "shell/map_tab.h"
#include "text/messages.h"

#include <QBoxLayout>
#include <QEvent>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace sokoscope {

namespace {

QToolButton* paneButton(const char* name, const QString& text, const QString& toolTip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(toolTip);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

PicturePane::PicturePane(MapTab& tab, QAction* underlay)
    : m_tab(tab), m_picture(tab.session().part<MapPicture>()), m_view(new PictureView(tab.session())),
      m_doubts(new TonedLabel), m_notes(new TonedLabel),
      m_check(paneButton("picture.check", tr("Check"), tr("Say what the next doubtful cell is"))) {
    setObjectName("picture.pane");
    setManualTopic(*this, "pictures.md#checking-the-map");
    m_doubts->setObjectName("picture.doubts");
    m_notes->setObjectName("picture.notes");
    auto* turn = paneButton("picture.turn", tr("Turn"), tr("Read the picture a quarter turn further round"));
    auto* whole = paneButton("picture.whole", tr("Whole"), tr("Show the whole picture, not only the board"));
    whole->setCheckable(true);
    auto* close = paneButton("picture.close", tr("Close"),
                             tr("Put the picture away. View ▸ Picture of the Map brings it back."));
    close->setIcon(icon("close"));
    close->setAutoRaise(true);

    auto* doubtRow = new QHBoxLayout;
    doubtRow->addWidget(m_doubts, 1);
    doubtRow->addWidget(m_check);
    // The row keeps its height when the button goes.
    doubtRow->addStrut(m_check->sizeHint().height());
    m_notes->setAlignment(Qt::AlignTop);
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(8, 4, 6, 6);
    foot->setSpacing(2);
    foot->addLayout(doubtRow);
    foot->addWidget(m_notes);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(controlRow({turn, whole, actionButton(underlay, tr("Under map")), nullptr, close}));
    column->addWidget(m_view, 1);
    column->addLayout(foot);

    connect(turn, &QToolButton::clicked, &m_picture, &MapPicture::turn);
    connect(whole, &QToolButton::toggled, m_view, &PictureView::setShowsWholePicture);
    connect(close, &QToolButton::clicked, this, [this] { m_picture.setShown(false); });
    connect(m_check, &QToolButton::clicked, this, &PicturePane::askForNextDoubt);
    connect(m_view, &PictureView::cellClicked, this, &PicturePane::askForTile);
    connect(&m_picture, &MapPicture::changed, this, &PicturePane::followPicture);
    connect(&tab.session().view(), &ViewState::modeChanged, this, &PicturePane::followPicture);
    whole->setChecked(m_picture.isPlacedByHand());
    tab.addSideWidget(this, 0);
    tab.installEventFilter(this);
    followTabWidth();
    followPicture();
}

bool PicturePane::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        followTabWidth();
    return false;
}

void PicturePane::followTabWidth() {
    // A standing picture and a lying map then have cells of about one size.
    constexpr double widthShare = 0.36;
    m_width = int(widthShare * m_tab.width());
    setMaximumWidth(std::max(m_width, layout()->minimumSize().width()));
    updateGeometry();
}

QSize PicturePane::sizeHint() const {
    return {m_width, QWidget::sizeHint().height()};
}

void PicturePane::followPicture() {
    // A replay needs the room, and shows another board than the picture.
    const bool shown = m_picture.isShown() && m_tab.session().view().mode() == Mode::Edit;
    if (!shown && isAncestorOf(window()->focusWidget()))
        m_tab.setFocus();
    setVisible(shown);

    const int count = m_picture.doubtful().count();
    if (!m_picture.fitsMap())
        m_doubts->setTonedText(tr("The map has another size now."), TextTone::Warning);
    else if (count > 0)
        m_doubts->setTonedText(tr("Doubtful cells: %1").arg(count), TextTone::Warning);
    else
        m_doubts->setTonedText(tr("No cell is doubtful."), TextTone::Good);
    m_check->setVisible(count > 0);
    const QStringList notes = m_picture.notes()
                              << tr("Drag a corner to fit the grid. Click a cell to fix it.");
    m_notes->setTonedText(paragraph(notes), TextTone::Muted);
}

void PicturePane::askForTile(Cell cell) {
    ViewState& view = m_tab.session().view();
    view.setHoveredCell(std::nullopt);
    // The board's cursor follows a selection only while the keyboard is elsewhere.
    if (!isAncestorOf(window()->focusWidget()))
        m_view->setFocus();
    view.select({Selection::Kind::Cell, 0, cell});
    if (m_view->hasFocus())
        m_tab.setFocus();
    const Grid& grid = m_tab.document().grid();
    if (!grid.interior().has(cell))
        return;
    auto* menu = new QMenu(this);
    menu->setObjectName("picture.tiles");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Tile tile :
         {Tile::Floor, Tile::Wall, Tile::Box, Tile::Exit, Tile::Bomb, Tile::Car, Tile::CarOnExit}) {
        QAction* action = menu->addAction(tileIcon(tile), nameOf(tile), this,
                                          [this, cell, tile] { m_picture.setTile(cell, tile); });
        if (tile == grid.tile(cell)) {
            menu->setDefaultAction(action);
            menu->setActiveAction(action);
        }
    }
    // Beside the cell, which must stay in sight.
    constexpr QPoint aside(18, 14);
    menu->popup(m_view->mapToGlobal(m_view->pointOfCell(cell).toPoint() + aside));
}

void PicturePane::askForNextDoubt() {
    const Bitboard doubtful = m_picture.doubtful();
    const Selection& selection = m_tab.session().view().selection();
    for (const Cell cell : doubtful)
        if (selection.kind == Selection::Kind::None || cell > selection.cell) {
            askForTile(cell);
            return;
        }
    if (doubtful.any())
        askForTile(doubtful.first());
}

} // namespace sokoscope
