#include "features/diagnosis/path_editor.h"

#include "canvas/theme.h"
#include "common/fonts.h"
#include "document/pasted_path.h"

namespace sokoscope {

namespace {

/// Every key reads the whole text again, which must not be felt.
constexpr qsizetype mostEditedCharacters = 200'000;

} // namespace

PathEditor::PathEditor() {
    setAccessibleName(tr("Path to diagnose"));
    setFont(fixedFont());
    setWordWrapMode(QTextOption::WrapAnywhere);
    setTabChangesFocus(true);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
    showText({});
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (const QString text = toPlainText(); text != m_text) {
            m_text = text;
            emit edited(text);
        }
    });
}

void PathEditor::showText(const QString& text) {
    const bool fits = text.size() <= mostEditedCharacters;
    setPlaceholderText(
        fits ? tr("Paste or type whatever your solver prints: letters, words, cells or a whole log.")
             : tr("This text is too long to edit here. The Log panel shows it."));
    if (const QString shown = fits ? text : QString(); shown != m_text) {
        const QSignalBlocker quiet(this);
        m_text = shown;
        setPlainText(shown);
    }
}

void PathEditor::lightSteps(MapSession& session) {
    const PastedPath& pasted = session.part<PastedPath>();
    const Theme& theme = Theme::current();
    QList<QTextEdit::ExtraSelection> lights;
    const auto light = [&](const std::optional<TextPlace>& place, const QColor& colour) {
        if (!place || place->offset + place->length >= document()->characterCount())
            return;
        QTextEdit::ExtraSelection lit{QTextCursor(document()), {}};
        lit.cursor.setPosition(place->offset);
        lit.cursor.setPosition(place->offset + place->length, QTextCursor::KeepAnchor);
        lit.format.setBackground(colour);
        lit.format.setForeground(inkOn(colour));
        lights << lit;
    };
    if (pasted.isShown()) {
        const PathReading& reading = *pasted.reading();
        const int illegalStep = session.view().playedPath()->frames().lastStep() + 1;
        const int position = session.playhead().position();
        if (position != illegalStep)
            light(reading.placeOfStep(position), blend(theme.base, theme.accent, 0.35));
        if (const std::optional<FirstLostStep>& firstLost = session.view().firstLostStep())
            light(reading.placeOfStep(firstLost->step), theme.warning);
        light(reading.placeOfStep(illegalStep), theme.danger);
        if (reading.cut)
            light(reading.cut->place, theme.danger);
        if (const std::optional<TextPlace> place = reading.placeOfStep(std::max(position, 1));
            place && !hasFocus())
            reveal(place->offset);
    }
    setExtraSelections(lights);
}

void PathEditor::reveal(int offset) {
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::min(offset, document()->characterCount() - 1));
    setTextCursor(cursor);
}

void PathEditor::placeCursor(MapSession& session) {
    const PastedPath& pasted = session.part<PastedPath>();
    const std::optional<TextPlace> place =
        pasted.isShown() ? pasted.reading()->placeOfStep(session.playhead().position()) : std::nullopt;
    reveal(place ? place->offset + place->length : document()->characterCount());
}

void PathEditor::mouseReleaseEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseReleaseEvent(event);
    if (const QTextCursor cursor = textCursor(); event->button() == Qt::LeftButton && !cursor.hasSelection())
        emit clickedAt(cursor.position(), cursor.blockNumber() + 1);
}

} // namespace sokoscope
