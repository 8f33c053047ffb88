#include "features/duel/my_solver_actions.h"

#include "features/duel/my_solver.h"
#include "shell/shell.h"

#include <QCheckBox>

namespace sokoscope {

namespace {

constexpr auto mySolverBannerId = "mySolver";

void reportRuns(MapTab& tab) {
    MySolver* solver = &tab.session().part<MySolver>();
    const auto post = [&tab, solver](Tone tone, const QString& text,
                                     const std::vector<BannerButton>& buttons) {
        auto* follows = new QCheckBox(MySolver::tr("After each edit"));
        follows->setObjectName("mySolver.follows");
        follows->setToolTip(MySolver::tr("Run your solver again whenever this map changes"));
        follows->setFocusPolicy(Qt::TabFocus);
        follows->setChecked(solver->followsEdits());
        QObject::connect(follows, &QCheckBox::clicked, solver, &MySolver::setFollowsEdits);
        QObject::connect(solver, &MySolver::followsEditsChanged, follows, &QCheckBox::setChecked);
        tab.banners().post({mySolverBannerId, tone, text, buttons, follows});
    };
    QObject::connect(solver, &MySolver::started, &tab, [post, solver] {
        post(Tone::Info, MySolver::tr("Running your solver…"),
             {{MySolver::tr("Cancel"), [solver] { solver->cancel(); }}});
    });
    QObject::connect(solver, &MySolver::finished, &tab, [post](const QString& verdict, bool fails) {
        post(fails ? Tone::Danger : Tone::Good, verdict, {});
    });
    QObject::connect(&tab.document(), &MapDocument::puzzleChanged, &tab, [&tab, solver] {
        if (!solver->followsEdits())
            tab.banners().dismiss(mySolverBannerId);
    });
}

} // namespace

void installMySolver(Shell& shell, const std::function<std::optional<DuelOptions>()>& optionsToRun) {
    const auto run = [&shell, optionsToRun] {
        const std::optional<DuelOptions> options = optionsToRun();
        if (options)
            shell.documents().currentMap()->part<MySolver>().run(*options);
        return options.has_value();
    };
    shell.actions().add({MenuPlace::Test, 5},
                        {"mySolver.run", MySolver::tr("Run &My Solver"),
                         MySolver::tr("Run the duel's command on this map, and diagnose what it prints"),
                         "solve", Qt::Key_F6, Needs::PlayableMap},
                        run);
    QAction* follows = shell.actions().add({MenuPlace::Test, 5},
                                           {"mySolver.follows",
                                            MySolver::tr("Run It &After Each Edit"),
                                            MySolver::tr("Run your solver again whenever this map changes"),
                                            {},
                                            {},
                                            Needs::Map},
                                           {});
    follows->setCheckable(true);
    QObject::connect(follows, &QAction::triggered, &shell, [&shell, run, follows](bool on) {
        MySolver& solver = shell.documents().currentMap()->part<MySolver>();
        solver.setFollowsEdits(on && run());
        follows->setChecked(solver.followsEdits());
    });
    shell.documents().followMap(follows, [follows](MapSession* session, QObject* scope) {
        const MySolver* solver = session ? &session->part<MySolver>() : nullptr;
        follows->setChecked(solver && solver->followsEdits());
        if (solver)
            QObject::connect(solver, &MySolver::followsEditsChanged, scope,
                             [follows](bool on) { follows->setChecked(on); });
    });
    QObject::connect(&shell.documents(), &Documents::preparingMapTab, &shell,
                     [](MapTab* tab) { reportRuns(*tab); });
}

} // namespace sokoscope
