#include "features/puzzles/puzzle_tab.h"

#include "common/banner.h"
#include "common/fonts.h"
#include "common/text_table.h"
#include "features/puzzles/boards/puzzle_board.h"
#include "features/puzzles/puzzle_setup.h"
#include "features/puzzles/race_stage.h"
#include "formats/input_limits.h"
#include "formats/puzzles/puzzle_text.h"
#include "text/puzzles/puzzle_messages.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace sokoscope::puzzles {

PuzzleTab::PuzzleTab(const PuzzleFile& file, const HeaderActions& actions, QWidget* parent)
    : Tab(parent), m_session(new PuzzleSession(file, this)), m_board(new PuzzleBoard(*m_session)),
      m_setup(new PuzzleSetup(*m_session)), m_content(new QWidget), m_stages(new QStackedWidget),
      m_counter(new TonedLabel), m_help(new TonedLabel), m_moves(new QLineEdit) {
    m_stages->addWidget(m_board);
    m_stages->addWidget(new RaceStage(*m_session));
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_setup);
    middle->addWidget(m_stages, 1);
    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeHeader(actions));
    column->addLayout(middle, 1);
    column->addLayout(makeFooter());
    m_content->setFocusProxy(m_board);
    setContent(m_content);

    connect(m_session, &PuzzleSession::statusChanged, this, &Tab::statusChanged);
    connect(m_session, &PuzzleSession::noticed, this, &PuzzleTab::notice);
    connect(m_session, &PuzzleSession::viewChanged, this, &PuzzleTab::showView);
    connect(&playhead(), &Playhead::positionChanged, this, &PuzzleTab::showPlayhead);
    connect(m_setup, &PuzzleSetup::positionChosen, this, qOverload<>(&QWidget::setFocus));
    const auto dismiss = [this] { banners().dismiss("puzzle"); };
    connect(&document(), &PuzzleDocument::puzzleChanged, this, dismiss);
    connect(&m_session->race(), &Race::racersChanged, this, dismiss);
    showView();
}

// The widgets refer to the session, which as the first child would go before them.
PuzzleTab::~PuzzleTab() {
    m_session->disconnect(this);
    delete m_content;
}

QLayout* PuzzleTab::makeHeader(const HeaderActions& actions) {
    auto* header = new QHBoxLayout;
    header->setContentsMargins(6, 4, 6, 4);
    header->setSpacing(4);
    auto* modeSwitch = new QToolBar(tr("Mode"));

    modeSwitch->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    modeSwitch->setIconSize({16, 16});
    modeSwitch->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    modeSwitch->addActions(actions.modes);
    header->addWidget(modeSwitch);
    m_counter->setObjectName("moveCounter");
    m_counter->setWordWrap(false);
    QFont bold = m_counter->font();
    bold.setBold(true);
    m_counter->setFont(bold);
    header->addSpacing(12);
    header->addWidget(m_counter, 1);
    for (QAction* action : actions.buttons) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        header->addWidget(button);
    }

    auto* algorithms = new QComboBox;
    algorithms->setObjectName("puzzleAlgorithm");
    algorithms->setAccessibleName(tr("Algorithm"));
    algorithms->setToolTip(tr("The algorithm that Solve uses"));
    for (const Algorithm algorithm : algorithmsFor(m_session->kind())) {
        algorithms->addItem(nameOf(algorithm));
        algorithms->setItemData(algorithms->count() - 1, describe(algorithm), Qt::ToolTipRole);
    }
    connect(algorithms, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_session->algorithm = algorithmsFor(m_session->kind())[index]; });
    header->addSpacing(8);
    header->addWidget(new QLabel(tr("Solve with:")));
    header->addWidget(algorithms);
    return header;
}

QLayout* PuzzleTab::makeFooter() {
    m_moves->setObjectName("moveList");
    m_moves->setAccessibleName(tr("Move list"));
    m_moves->setPlaceholderText(tr("Moves appear here. Type or paste a list, and press Enter to check it."));
    m_moves->setMaxLength(32 * maxPathSteps);
    m_moves->setFont(fixedFont());
    connect(m_moves, &QLineEdit::returnPressed, this, [this] {
        setFocus();
        enterMoves(m_moves->text());
    });
    auto* footer = new QVBoxLayout;
    footer->setContentsMargins(6, 4, 6, 4);
    footer->setSpacing(3);
    footer->addWidget(m_help);
    footer->addWidget(m_moves);
    return footer;
}

void PuzzleTab::enterMoves(const QString& text) {
    banners().dismiss("puzzle");
    if (const std::optional<Failure> failure = m_session->enterMoves(text))
        notice(failure->message);
}

void PuzzleTab::enterPosition(const QString& text) {
    if (const std::optional<Failure> failure = m_session->enterPosition(text))
        notice(failure->message);
}

// Keys that the board or the stage did not take.
void PuzzleTab::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(m_session->mode() == PuzzleMode::Replay &&
                       movePlayheadByKey(playhead(), event->key()));
}

// Paste gives the tab a position or moves of its own puzzle. Anything else is left for the window to open.
bool PuzzleTab::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste))
        return Tab::event(event);
    const QString text = QGuiApplication::clipboard()->text();
    const Position& start = document().start();
    const bool isPosition = static_cast<bool>(parsePosition(text, start));
    const Expected<MoveList> moves = readMoves(text, start);
    const bool isMoves =
        moves && !moves->empty() && playBack(start, std::span(*moves).first(1)).fault != MoveFault::NotAMove;
    event->setAccepted(isPosition || isMoves);
    if (event->type() == QEvent::KeyPress && isPosition)
        enterPosition(text);
    else if (event->type() == QEvent::KeyPress && isMoves)
        enterMoves(text);
    return event->isAccepted();
}

QString PuzzleTab::pathText() const {
    return movesText(m_session->kind(), m_session->line().moves());
}

void PuzzleTab::notice(const QString& text) {
    banners().post({"puzzle", Tone::Warning, text});
}

void PuzzleTab::showView() {
    const bool hadKeyboard = m_stages->currentWidget()->hasFocus();
    m_stages->setCurrentIndex(m_session->isSideBySide() ? 1 : 0);
    m_content->setFocusProxy(m_stages->currentWidget());
    if (hadKeyboard)
        setFocus();

    m_help->setTonedText(
        m_session->isSideBySide()
            ? tr("Space plays all the solutions together. Choose a row of the Race panel to see one alone.")
            : m_board->help(),
        TextTone::Muted);
    m_moves->setText(pathText());
    showPlayhead();
}

void PuzzleTab::showPlayhead() {
    const PuzzleLine& line = m_session->line();
    const int step = std::min(playhead().position(), static_cast<int>(line.moves().size()));
    const QString length = lengthText(line.start(), lengthOf(line.start(), line.movesUpTo(step)));
    const bool solved = isSolved(m_session->position());
    m_counter->setTonedText(solved ? tr("%1 — solved").arg(length) : length,
                            solved ? TextTone::Good : TextTone::Plain);
    if (m_moves->hasFocus())
        return;
    const std::span moves(line.moves());
    const auto end = static_cast<int>(movesText(m_session->kind(), moves.first(step)).size());
    const auto size =
        static_cast<int>(step > 0 ? movesText(m_session->kind(), moves.subspan(step - 1, 1)).size() : 0);
    m_moves->setSelection(end - size, size);
}

} // namespace sokoscope::puzzles
