#include "common/icons.h"
#include "features/replay/replay_feature.h"
#include "features/replay/timeline_bar.h"
#include "shell/shell.h"
#include "text/cost_text.h"

#include <QActionGroup>
#include <QApplication>
#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>

namespace sokoscope {

namespace {

constexpr std::array replaySpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 32.0};

/// With the robot's clock, if it plays in real time.
QString counterText(const Playhead& head, int position, double animated) {
    QString steps = QStringLiteral("%1 / %2").arg(position).arg(head.length());
    if (head.timeline().seconds.empty())
        return steps;
    return steps + " · " + secondsText(head.timeline().secondsAt(animated));
}

/// The controls below the tabs, for the current tab's playhead.
class Transport : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Transport)

public:
    Transport(Documents& documents, Actions& actions)
        : m_documents(documents), m_actions(new QActionGroup(this)), m_bar(new TimelineBar),
          m_counter(new QLabel), m_unit(new QComboBox), m_speed(new QComboBox) {
        setObjectName("transport");
        m_actions->setExclusive(false);
        addActions(actions);
        addControls();
        documents.followTab(this, [this](Tab* tab, QObject* scope) { follow(tab, scope); });
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* now) {
            if (qobject_cast<QAbstractButton*>(now))
                now->installEventFilter(this);
        });
    }

protected:
    /// Space still presses a button that was reached with the Tab key.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FocusIn) {
            const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            m_tabbedToButton = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
        }
        if (event->type() == QEvent::ShortcutOverride && m_tabbedToButton &&
            static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space)
            event->accept();
        return false;
    }

private:
    Playhead& playhead() { return m_documents.currentTab()->playhead(); }

    void addActions(Actions& actions) {
        const auto add = [this, &actions](const ActionSpec& spec, std::function<void()> run) {
            return m_actions->addAction(actions.add(MenuPlace::Replay, spec, std::move(run)));
        };
        const auto addJump = [&](JumpBy unit, PlayDirection direction, const ActionSpec& spec) {
            return add(spec, [this, unit, direction] { playhead().jump(unit, direction); });
        };
        const auto toggle = [this](PlayDirection direction) {
            playhead().isPlaying() ? playhead().pause() : playhead().play(direction);
        };
        m_play = add({"play", tr("&Play or Pause"), tr("Play or pause"), "play", Qt::Key_Space},
                     [toggle] { toggle(PlayDirection::Forward); });
        add({"playBack", tr("Play &Backwards"), tr("Play backwards"), "play_back", Qt::SHIFT | Qt::Key_Space},
            [toggle] { toggle(PlayDirection::Back); });
        m_stepForward = addJump(
            JumpBy::Step, PlayDirection::Forward,
            {"stepForward", tr("Next Step"), tr("One step on"), "step_forward", Qt::ALT | Qt::Key_Right});
        m_stepBack = addJump(
            JumpBy::Step, PlayDirection::Back,
            {"stepBack", tr("Previous Step"), tr("One step back"), "step_back", Qt::ALT | Qt::Key_Left});
        addJump(JumpBy::Turn, PlayDirection::Forward,
                {"nextTurn", tr("Next Turn"), tr("On to the next turn"), {}, Qt::CTRL | Qt::Key_Right});
        addJump(JumpBy::Turn, PlayDirection::Back,
                {"previousTurn",
                 tr("Previous Turn"),
                 tr("Back to the turn before"),
                 {},
                 Qt::CTRL | Qt::Key_Left});
        addJump(JumpBy::Push, PlayDirection::Forward,
                {"nextPush", tr("Next Push"), tr("On to the next push"), {}, Qt::CTRL | Qt::Key_Down});
        addJump(
            JumpBy::Push, PlayDirection::Back,
            {"previousPush", tr("Previous Push"), tr("Back to the push before"), {}, Qt::CTRL | Qt::Key_Up});
        addJump(JumpBy::Event, PlayDirection::Forward,
                {"nextEvent",
                 tr("Next Event"),
                 tr("On to the next scan, blast, delivery or failure"),
                 {},
                 Qt::ALT | Qt::Key_Down});
        addJump(JumpBy::Event, PlayDirection::Back,
                {"previousEvent",
                 tr("Previous Event"),
                 tr("Back to the event before"),
                 {},
                 Qt::ALT | Qt::Key_Up});
        m_toStart =
            add({"toStart", tr("To the &Start"), tr("To the start"), "to_start", Qt::CTRL | Qt::Key_Home},
                [this] { playhead().seek(0); });
        m_toEnd = add({"toEnd", tr("To the &End"), tr("To the end"), "to_end", Qt::CTRL | Qt::Key_End},
                      [this] { playhead().seek(playhead().length()); });
        const auto changeSpeed = [this](int by) {
            m_speed->setCurrentIndex(std::clamp(m_speed->currentIndex() + by, 0, m_speed->count() - 1));
        };
        add({"faster", tr("&Faster"), tr("Play faster"), {}, Qt::CTRL | Qt::Key_BracketRight},
            [changeSpeed] { changeSpeed(1); });
        add({"slower", tr("S&lower"), tr("Play slower"), {}, Qt::CTRL | Qt::Key_BracketLeft},
            [changeSpeed] { changeSpeed(-1); });
    }

    QAction* jumpButtonAction(PlayDirection direction, const QString& name, const QString& text) {
        QAction* action = m_actions->addAction(icon(name), text);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, [this, direction] {
            playhead().jump(static_cast<JumpBy>(m_unit->currentData().toInt()), direction);
        });
        return action;
    }

    void addControls() {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(6, 2, 8, 3);
        row->setSpacing(0);
        const auto addButton = [row](QAction* action, int iconSide = 18) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setObjectName("button." + action->objectName());
            button->setAutoRaise(true);
            button->setIconSize({iconSide, iconSide});
            button->setFocusPolicy(Qt::TabFocus);
            row->addWidget(button);
        };
        addButton(m_toStart);
        addButton(m_stepBack);
        addButton(m_play, 24);
        addButton(m_stepForward);
        addButton(m_toEnd);
        row->addWidget(m_bar, 1);
        m_counter->setObjectName("stepCounter");
        m_counter->setAlignment(Qt::AlignCenter);
        row->addWidget(m_counter);

        m_unit->addItem(tr("Event"), static_cast<int>(JumpBy::Event));
        m_unit->addItem(tr("Push"), static_cast<int>(JumpBy::Push));
        m_unit->addItem(tr("Turn"), static_cast<int>(JumpBy::Turn));
        for (const double speed : replaySpeeds)
            m_speed->addItem(tr("%1×").arg(QLocale().toString(speed)), speed);
        m_speed->setCurrentIndex(m_speed->findData(1.0));
        const auto addChoice = [row](QComboBox* box, const char* name, const QString& text) {
            box->setObjectName(name);
            box->setAccessibleName(text);
            box->setToolTip(text);
            box->setFocusPolicy(Qt::TabFocus);
            row->addWidget(box);
        };
        addButton(jumpButtonAction(PlayDirection::Back, "jump_back", tr("Jump back")));
        addChoice(m_unit, "jumpUnit", tr("What the buttons on either side jump by"));
        addButton(jumpButtonAction(PlayDirection::Forward, "jump_forward", tr("Jump on")));
        row->addSpacing(6);
        addChoice(m_speed, "speed", tr("Replay speed"));
    }

    void follow(Tab* tab, QObject* scope) {
        setVisible(tab && tab->kind() != TabKind::Set && parentWidget());
        m_bar->setPlayhead(tab ? &tab->playhead() : nullptr);
        m_actions->setEnabled(false);
        if (!tab)
            return;
        Playhead* head = &tab->playhead();
        const auto showCounter = [this, head] {
            m_counter->setText(head->length() > 0
                                   ? counterText(*head, head->position(), head->animatedPosition())
                                   : QString());
        };
        const auto refresh = [this, head, showCounter] {
            m_actions->setEnabled(head->length() > 0);
            showCounter();
        };
        const auto showLength = [this, head, refresh] {
            m_counter->setFixedWidth(
                fontMetrics().horizontalAdvance(counterText(*head, head->length(), head->length())) + 14);
            refresh();
        };
        const auto showPlaying = [this](bool playing) { m_play->setIcon(icon(playing ? "pause" : "play")); };
        const auto applySpeed = [this, head] { head->setSpeed(m_speed->currentData().toDouble()); };
        connect(head, &Playhead::timelineChanged, scope, showLength);
        connect(head, &Playhead::positionChanged, scope, refresh);
        connect(head, &Playhead::animated, scope, showCounter);
        connect(head, &Playhead::playingChanged, scope, showPlaying);
        connect(m_speed, &QComboBox::currentIndexChanged, scope, applySpeed);
        showLength();
        showPlaying(head->isPlaying());
        applySpeed();
    }

    Documents& m_documents;
    QActionGroup* m_actions;
    QAction* m_toStart = nullptr;
    QAction* m_stepBack = nullptr;
    QAction* m_play = nullptr;
    QAction* m_stepForward = nullptr;
    QAction* m_toEnd = nullptr;
    TimelineBar* m_bar;
    QLabel* m_counter;
    QComboBox* m_unit;
    QComboBox* m_speed;
    bool m_tabbedToButton = false;
};

} // namespace

void installTransport(Shell& shell) {
    shell.addFooter(new Transport(shell.documents(), shell.actions()), 10);
}

} // namespace sokoscope
