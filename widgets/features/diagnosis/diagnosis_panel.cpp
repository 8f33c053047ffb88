#include "features/diagnosis/diagnosis_panel.h"

#include "canvas/theme.h"
#include "common/controls.h"
#include "document/pasted_path.h"
#include "features/diagnosis/diagnoser.h"
#include "features/diagnosis/path_editor.h"
#include "features/diagnosis/reading_menu.h"
#include "features/diagnosis/remark_list.h"
#include "features/diagnosis/step_places.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QToolButton>

namespace sokoscope {

namespace {

/// The diagnosis of the path that is shown, with what the reader has to say if that is the pasted one.
QList<PathRemark> findingsOf(MapSession& session) {
    const PastedPath& pasted = session.part<PastedPath>();
    QList<PathRemark> remarks;
    if (const SolverAnswer* answer = pasted.answer();
        answer && !answer->trouble.isEmpty() && (pasted.isShown() || pasted.hasJustFailed()))
        remarks.append({PathRemarkKind::Failure, DiagnosisPanel::tr("Your solver: %1").arg(answer->trouble)});
    if (pasted.hasJustFailed())
        return remarks << PathRemark{PathRemarkKind::Failure, pasted.reading().error()};
    // Of a solver that gave no step there is nothing more to say.
    if (remarks.isEmpty() || !pasted.reading()->path.empty())
        remarks += session.part<Diagnoser>().remarks();
    if (!pasted.isShown())
        return remarks;
    if (const std::optional<PathCut>& cut = pasted.reading()->cut) {
        const Frames& frames = session.view().playedPath()->frames();
        const bool explainsVerdict = frames.outcome().fault && !frames.illegalEvent();
        remarks.insert(explainsVerdict ? 0 : remarks.size(),
                       {PathRemarkKind::Warning, cut->text(), frames.lastStep()});
    }
    for (const QString& note : pasted.reading()->notes)
        remarks.append({PathRemarkKind::Note, note});
    return remarks;
}

QToolButton* textButton(const QString& name, const QString& text, const QString& toolTip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(toolTip);
    return button;
}

} // namespace

DiagnosisPanel::DiagnosisPanel(Documents& documents, QAction* repair, QAction* compare, QAction* keep)
    : MapPanel(documents), m_editor(new PathEditor), m_pattern(new QLineEdit), m_error(new TonedLabel),
      m_readAs(textButton("readAs", tr("Read as"), tr("Correct the case or the coordinates of the path"))),
      m_readingMenu(new ReadingMenu(this)), m_scans(new QCheckBox(tr("Reads labels"))),
      m_optionsRow(controlRow({m_readAs, m_scans, nullptr})), m_subject(new TonedLabel),
      m_activity(new TonedLabel), m_remarks(new RemarkList),
      m_judge(textButton("judge", tr("Back to mine"), tr("Show the path above again"))),
      m_demonstrate(
          textButton("demonstrate", tr("Show me"), tr("Replay what the selected finding speaks of"))) {
    m_readAs->setMenu(m_readingMenu);
    m_readAs->setPopupMode(QToolButton::InstantPopup);
    m_pattern->setAccessibleName(tr("Pattern of a waypoint"));
    m_pattern->setPlaceholderText(R"((?<x>\d+):(?<y>\d+))");
    m_pattern->setToolTip(tr("A regular expression with groups named x and y, or row and col"));
    m_pattern->setFont(m_editor->font());
    m_pattern->setClearButtonEnabled(true);
    m_error->setObjectName("error");
    m_scans->setToolTip(tr("The path is, or begins with, a recognition route: list the targets that it never "
                           "reads and the labellings that it spoils"));
    m_subject->setObjectName("subject");
    for (QLabel* label : {m_subject, m_activity, m_error}) {
        label->setWordWrap(false);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    m_compare = actionButton(compare, tr("Compare"));
    m_buttons = controlRow({m_activity, m_demonstrate, actionButton(repair, tr("Repair")), m_compare,
                            actionButton(keep, tr("Keep"))});
    connectControls();
    setUp(controlColumn({controlRow({m_editor}), controlRow({m_pattern}), controlRow({m_error}), m_optionsRow,
                         controlRow({m_subject, m_judge}), m_remarks, m_buttons},
                        m_remarks),
          "search", tr("Open a map, and paste a path here to see why it fails."));
}

void DiagnosisPanel::setOpenAction(QAction* open) {
    QWidget* button = actionButton(open, tr("Open…"));
    static_cast<QBoxLayout*>(m_optionsRow->layout())->insertWidget(0, button);
    setTabOrder(m_editor, button);
}

void DiagnosisPanel::connectControls() {
    const auto pasted = [this]() -> PastedPath& { return session()->part<PastedPath>(); };
    connect(m_editor, &PathEditor::edited, this, [this, pasted](const QString& text) {
        if (session())
            pasted().edit(text);
    });
    connect(m_editor, &PathEditor::clickedAt, this, [this, pasted](int offset, int line) {
        if (const auto step =
                pasted().isShown() ? stepAtCursor(*pasted().reading(), offset, line) : std::nullopt)
            session()->playhead().seek(*step);
    });
    connect(m_readingMenu, &QMenu::aboutToShow, this, [this, pasted] { m_readingMenu->fill(pasted()); });
    connect(m_readingMenu, &ReadingMenu::chosen, this,
            [pasted](const PathChoices& choices) { pasted().choose(choices); });
    connect(m_readingMenu, &ReadingMenu::patternWanted, this, [this] {
        m_pattern->parentWidget()->show();
        m_pattern->setFocus();
    });
    const auto choose = [pasted](auto member, const auto& value) {
        PathChoices choices = pasted().choices();
        choices.*member = value;
        pasted().choose(choices);
    };
    connect(m_pattern, &QLineEdit::textEdited, this,
            [choose](const QString& text) { choose(&PathChoices::pattern, text); });
    connect(m_scans, &QCheckBox::clicked, this, [choose](bool scans) { choose(&PathChoices::scans, scans); });
    connect(m_judge, &QToolButton::clicked, this, [pasted] { pasted().show(); });
    connect(m_remarks, &RemarkList::remarkChosen, this, [this](const PathRemark& remark) {
        session()->part<Diagnoser>().reveal(remark);
        refresh();
    });
    connect(m_remarks, &RemarkList::activated, this, &DiagnosisPanel::demonstrateChosen);
    connect(m_demonstrate, &QToolButton::clicked, this, &DiagnosisPanel::demonstrateChosen);
    connect(&ThemeNotifier::instance(), &ThemeNotifier::changed, this, &DiagnosisPanel::refresh);
}

void DiagnosisPanel::bind(MapSession& session, QObject* scope) {
    connect(&session.part<Diagnoser>(), &Diagnoser::changed, scope, [this] { refresh(); });
    connect(&session.part<PastedPath>(), &PastedPath::changed, scope, [this] { refresh(); });
    connect(&session.playhead(), &Playhead::positionChanged, scope, [this, &session] {
        if (isVisible())
            m_editor->lightSteps(session);
    });
}

bool DiagnosisPanel::showState(MapSession& session) {
    const PastedPath& pasted = session.part<PastedPath>();
    const Diagnoser& diagnoser = session.part<Diagnoser>();
    m_editor->showText(pasted.text());
    if (m_pattern->text() != pasted.choices().pattern)
        m_pattern->setText(pasted.choices().pattern);
    m_pattern->parentWidget()->setVisible(m_pattern->hasFocus() || !m_pattern->text().isEmpty());
    m_scans->setChecked(pasted.readsLabels());
    m_scans->setEnabled(!pasted.namesReads());
    // Once the findings are another path's, the error stays with the text that it is about.
    m_error->parentWidget()->setVisible(!pasted.hasJustFailed() && !pasted.reading().error().isEmpty());
    m_error->setTonedText(tr("The text above could not be read."), TextTone::Danger);
    m_error->setToolTip(pasted.reading().error().toHtmlEscaped().prepend("<qt>"));

    const QList<PathRemark> remarks = findingsOf(session);
    m_remarks->setRemarks(remarks);

    const PlayedPath* played = pasted.hasJustFailed() ? nullptr : session.view().playedPath();
    const PathRemark* chosen = m_remarks->chosenRemark();
    m_activity->setTonedText(diagnoser.isWorking() ? tr("Working…") : QString(), TextTone::Muted);
    m_subject->parentWidget()->setVisible((played || pasted.reading()) && !pasted.isShown());
    m_subject->setTonedText(played ? tr("Findings on “%1”:").arg(played->name()) : QString(),
                            TextTone::Muted);
    m_judge->setVisible(pasted.reading() && !pasted.isShown());
    m_demonstrate->setVisible(std::ranges::any_of(
        remarks, [](const PathRemark& remark) { return remark.demonstration.has_value(); }));
    m_demonstrate->setEnabled(!chosen || chosen->demonstration);
    m_compare->setVisible(played && played->source() != PathSource::Planner &&
                          !played->frames().illegalEvent());
    m_buttons->setVisible(!pasted.hasJustFailed());
    m_editor->lightSteps(session);
    return true;
}

void DiagnosisPanel::demonstrateChosen() {
    const QList<PathRemark>& remarks = session()->part<Diagnoser>().remarks();
    const auto first = std::ranges::find_if(
        remarks, [](const PathRemark& remark) { return remark.demonstration.has_value(); });
    const PathRemark* remark = m_remarks->chosenRemark();
    if (!remark && first != remarks.end())
        remark = &*first;
    if (remark && remark->demonstration)
        session()->part<Diagnoser>().demonstrate(Demonstration(*remark->demonstration));
}

void DiagnosisPanel::focusEditor() {
    m_editor->setFocus();
    m_editor->placeCursor(*session());
}

} // namespace sokoscope
