#include "features/diagnosis/diagnosis_panel.h"

#include "canvas/theme.h"
#include "common/controls.h"
#include "features/diagnosis/diagnoser.h"
#include "features/diagnosis/pasted_path.h"
#include "features/diagnosis/remark_list.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QToolButton>

namespace sokoscope {

namespace {

/// Where the text has that step's letter, if it has one letter for each step.
std::optional<int> offsetOfStep(const QString& text, const PathReading& reading, int step) {
    std::optional<int> offset;
    std::size_t letters = 0;
    for (int index = 0; index < text.size(); ++index) {
        if (text[index].isDigit())
            return std::nullopt;
        if (!text[index].isSpace() && text[index] != ',' && text[index] != '|' &&
            ++letters == static_cast<std::size_t>(step))
            offset = index;
    }
    return letters == reading.path.size() ? offset : std::nullopt;
}

QToolButton* textButton(const QString& name, const QString& text, const QString& toolTip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(toolTip);
    return button;
}

} // namespace

DiagnosisPanel::DiagnosisPanel(Documents& documents, QAction* repair, QAction* keep)
    : MapPanel(documents), m_editor(new QPlainTextEdit), m_style(new QComboBox),
      m_scans(new QCheckBox(tr("Reads labels"))), m_optionsRow(controlRow({m_style, m_scans})),
      m_subject(new TonedLabel), m_activity(new TonedLabel), m_remarks(new RemarkList),
      m_judge(textButton("judge", tr("Back to mine"), tr("Show the path above again"))),
      m_demonstrate(
          textButton("demonstrate", tr("Show me"), tr("Replay what the selected finding speaks of"))) {
    m_editor->setAccessibleName(tr("Path to diagnose"));
    m_editor->setPlaceholderText(
        tr("Paste or type a path from any solver: RRuu, 3R2u, waypoints or <PATH,row,col> frames."));
    m_editor->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_editor->setWordWrapMode(QTextOption::WrapAnywhere);
    m_editor->setTabChangesFocus(true);
    m_editor->setAttribute(Qt::WA_InputMethodEnabled, false);
    m_editor->setFixedHeight(3 * m_editor->fontMetrics().lineSpacing() + 12);
    m_style->setAccessibleName(tr("What the case of a letter means"));
    m_style->setToolTip(m_style->accessibleName());
    m_style->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_style->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_style->addItem(tr("Case: best fit"));
    for (const PathStyle style : allPathStyles)
        m_style->addItem(nameOf(style));
    m_scans->setToolTip(tr("The path is, or begins with, a recognition route: list the targets that it never "
                           "reads and the labellings that it spoils"));
    m_subject->setObjectName("subject");
    for (QLabel* label : {m_subject, m_activity}) {
        label->setWordWrap(false);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    QWidget* buttons = controlRow(
        {m_activity, m_demonstrate, actionButton(repair, tr("Repair")), actionButton(keep, tr("Keep"))});
    connectControls();
    setUp(controlColumn(
              {controlRow({m_editor}), m_optionsRow, controlRow({m_subject, m_judge}), m_remarks, buttons},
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
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this, pasted] {
        if (session() && pasted().text() != m_editor->toPlainText())
            pasted().setText(m_editor->toPlainText());
    });
    connect(m_style, &QComboBox::activated, this, [pasted](int index) {
        pasted().setStyle(index > 0 ? std::optional(allPathStyles[index - 1]) : std::nullopt);
    });
    connect(m_scans, &QCheckBox::clicked, this, [pasted](bool scans) { pasted().setScans(scans); });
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
}

bool DiagnosisPanel::showState(MapSession& session) {
    const PastedPath& pasted = session.part<PastedPath>();
    const Diagnoser& diagnoser = session.part<Diagnoser>();
    if (m_editor->toPlainText() != pasted.text()) {
        const QSignalBlocker quiet(m_editor);
        m_editor->setPlainText(pasted.text());
    }
    m_style->setCurrentIndex(pasted.style() ? static_cast<int>(*pasted.style()) + 1 : 0);
    m_scans->setChecked(pasted.scans());

    QList<PathRemark> remarks = diagnoser.remarks();
    if (const QString error = pasted.reading().error(); !error.isEmpty())
        remarks.prepend({PathRemarkKind::Failure, error});
    if (pasted.isShown())
        for (const QString& note : pasted.reading()->notes)
            remarks.append({PathRemarkKind::Note, note});
    m_remarks->setRemarks(remarks);

    const PlayedPath* played = session.view().playedPath();
    const PathRemark* chosen = m_remarks->chosenRemark();
    m_activity->setTonedText(diagnoser.isWorking() ? tr("Working…") : QString(), TextTone::Muted);
    m_subject->parentWidget()->setVisible((played || pasted.reading()) && !pasted.isShown());
    m_subject->setTonedText(played ? tr("Findings on “%1”:").arg(played->name()) : QString(),
                            TextTone::Muted);
    m_judge->setVisible(pasted.reading() && !pasted.isShown());
    m_demonstrate->setVisible(std::ranges::any_of(
        remarks, [](const PathRemark& remark) { return remark.demonstration.has_value(); }));
    m_demonstrate->setEnabled(!chosen || chosen->demonstration);
    lightLetters(session);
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

void DiagnosisPanel::lightLetters(MapSession& session) {
    const PastedPath& pasted = session.part<PastedPath>();
    QList<QTextEdit::ExtraSelection> lights;
    const auto light = [&](int step, const QColor& colour) {
        if (const std::optional<int> offset = offsetOfStep(pasted.text(), *pasted.reading(), step)) {
            QTextEdit::ExtraSelection letter{QTextCursor(m_editor->document()), {}};
            letter.cursor.setPosition(*offset);
            letter.cursor.setPosition(*offset + 1, QTextCursor::KeepAnchor);
            letter.format.setBackground(colour);
            letter.format.setForeground(inkOn(colour));
            lights << letter;
        }
    };
    if (pasted.isShown()) {
        if (const std::optional<FirstLostStep>& firstLost = session.view().firstLostStep())
            light(firstLost->step, Theme::current().warning);
        light(session.view().playedPath()->frames().lastStep() + 1, Theme::current().danger);
    }
    m_editor->setExtraSelections(lights);
}

void DiagnosisPanel::focusEditor() {
    m_editor->setFocus();
    const PastedPath& pasted = session()->part<PastedPath>();
    const std::optional<int> offset =
        pasted.isShown() ? offsetOfStep(pasted.text(), *pasted.reading(), session()->playhead().position())
                         : std::nullopt;
    QTextCursor cursor = m_editor->textCursor();
    cursor.setPosition(offset ? *offset + 1 : m_editor->document()->characterCount() - 1);
    m_editor->setTextCursor(cursor);
}

} // namespace sokoscope
