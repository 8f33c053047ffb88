#include "common/controls.h"
#include "common/time_split_bar.h"
#include "common/toned_label.h"
#include "document/played_paths.h"
#include "document/what_if.h"
#include "features/story/story_feature.h"
#include "features/story/storyboard.h"
#include "shell/map_panel.h"
#include "shell/shell.h"
#include "text/messages.h"

#include <QMenu>
#include <QToolButton>

namespace sokoscope {

namespace {

class StoryPanel : public MapPanel {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::StoryPanel)

public:
    StoryPanel(Documents& documents, Actions& actions)
        : MapPanel(documents), m_board(new Storyboard), m_subject(new TonedLabel), m_time(new TimeSplitBar),
          m_menu(actions.addMenu({MenuPlace::Debug, 25}, tr("&What If"))) {
        m_subject->setObjectName("subject");
        m_subject->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* button = new QToolButton;
        button->setObjectName("whatIf");
        button->setText(tr("What if"));
        button->setToolTip(
            tr("Solve with another order, other blasts or other labels, without editing the map"));
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMenu(m_menu);
        m_board->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(m_board, &QWidget::customContextMenuRequested, this,
                [this](QPoint point) { m_menu->popup(m_board->mapToGlobal(point)); });
        connect(m_menu, &QMenu::aboutToShow, this, [this] { fillMenu(); });
        connect(m_board, &Storyboard::chapterChosen, this,
                [this](int index) { session()->playhead().seek(chapters()[index].from); });
        connect(m_board, &Storyboard::deliveryMoved, this,
                [this](int index, int before) { moveDelivery(index, before); });
        setUp(controlColumn({controlRow({m_subject, button}), controlRow({m_time}), m_board}, m_board),
              "list", tr("Solve, paste a path or drive by hand, and it is told here in chapters."));
    }

private:
    const std::vector<Chapter>& chapters() const { return session()->view().playedPath()->chapters(); }

    void bind(MapSession& session, QObject* scope) override {
        connect(&session.view(), &ViewState::playedPathChanged, scope, [this] { refresh(); });
        connect(&session.solver(), &SolveController::optionsChanged, scope, [this] { refresh(); });
        connect(&session.view(), &ViewState::chapterChanged, scope, [this, &session] {
            if (isVisible())
                m_board->showChapter(session.view().chapterIndex());
        });
    }

    bool showState(MapSession& session) override {
        const PlayedPath* played = session.view().playedPath();
        m_board->setPath(played, session.solver().options().ranking.robot);
        m_board->showChapter(session.view().chapterIndex());
        m_time->parentWidget()->setVisible(session.view().robot().isMecanum());
        m_time->setTime(played ? played->frames().outcome().cost.split(session.view().robot()) : TimeSplit());
        if (played)
            m_subject->setTonedText(tr("“%1”. Drag a delivery to reorder.").arg(played->name()),
                                    TextTone::Muted);
        return played && !played->chapters().empty();
    }

    /// The deliveries up to the moved one are fixed, and the rest is left to the planner.
    void moveDelivery(int index, int before) {
        std::vector<int> order;
        bool passesAnother = false;
        for (int other = 0; other < std::ssize(chapters()); ++other) {
            const Chapter& chapter = chapters()[other];
            if (chapter.kind != ChapterKind::Deliver || other == index)
                continue;
            passesAnother |= (other < before) != (other < index);
            if (other < before)
                order.push_back(chapter.box.value_or(0));
        }
        order.push_back(chapters()[index].box.value_or(0));
        if (passesAnother)
            session()->part<WhatIf>().deliverFirst(order);
    }

    void fillMenu() {
        m_menu->clear();
        qDeleteAll(m_menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        const std::optional<Request> request = session() ? requestBehindShownPath(*session()) : std::nullopt;
        if (!request || request->board.boxes.empty()) {
            m_menu->addAction(tr("It needs a map with boxes and no faults"))->setEnabled(false);
            return;
        }
        const Board& board = request->board;
        WhatIf* whatIf = &session()->part<WhatIf>();
        const auto add = [whatIf](QMenu* menu, const QString& name, QString text, const auto& ask) {
            menu->addAction(text.replace('&', "&&"), whatIf, ask)->setObjectName("whatIf." + name);
        };
        for (int box = 0; box < board.boxes.size() && board.boxes.size() > 1; ++box)
            add(m_menu, "first." + boxName(box), tr("Box %1 is delivered first").arg(boxName(box)),
                [=] { whatIf->deliverFirst({box}); });
        m_menu->addSeparator();
        for (int bomb = 0; bomb < board.bombs.size(); ++bomb)
            add(m_menu, "noBlast." + bombName(bomb), tr("Bomb %1 does not go off").arg(bombName(bomb)),
                [=] { whatIf->ruleBomb(bomb, {BombRule::Kind::NoBlast}); });
        m_menu->addSeparator();
        for (int box = 0; box < board.boxes.size() && board.boxes.size() > 1; ++box) {
            QMenu* exits = m_menu->addMenu(tr("Box %1 belongs to").arg(boxName(box)));
            for (int exit = 0; exit < board.exits.size(); ++exit) {
                const QString name = targetText(TargetKind::Exit, exit);
                add(exits, "send." + boxName(box) + exitName(exit),
                    board.hasLabels() ? tr("%1, with label %2").arg(name, textOf(board.exits[exit].label))
                                      : name,
                    [=] { whatIf->send(box, exit); });
            }
        }
    }

    Storyboard* m_board;
    TonedLabel* m_subject;
    TimeSplitBar* m_time;
    QMenu* m_menu;
};

} // namespace

void installStoryPanel(Shell& shell) {
    shell.docks().add({"story",
                       StoryPanel::tr("Story"),
                       DockSlot::SideBottom,
                       {Workspace::Debug},
                       12,
                       "debugger.md#the-story"},
                      new StoryPanel(shell.documents(), shell.actions()));
}

} // namespace sokoscope
