#include "common/empty_state.h"
#include "common/fonts.h"
#include "features/editor/editor.h"
#include "features/editor/editor_feature.h"
#include "features/editor/map_highlighter.h"
#include "formats/maps/map_reader.h"
#include "formats/maps/map_writer.h"
#include "shell/shell.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QVBoxLayout>

namespace sokoscope {

namespace {

/// The map as it is saved, editable, and in step with the canvas both ways.
class TextPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TextPanel)

public:
    explicit TextPanel(Documents& documents) : m_text(new QPlainTextEdit), m_fault(new QLabel) {
        m_text->setObjectName("mapText");
        m_text->setAccessibleName(tr("The map as text"));
        m_text->setFont(fixedFont());
        m_text->setFrameShape(QFrame::NoFrame);
        m_text->setTabChangesFocus(true);
        m_text->setUndoRedoEnabled(false);
        m_text->installEventFilter(this);
        auto* highlighter = new MapHighlighter(m_text->document());
        m_fault->setObjectName("textFault");
        m_fault->setTextFormat(Qt::PlainText);
        m_fault->setWordWrap(true);
        m_fault->setMargin(6);
        m_fault->hide();

        auto* state = new EmptyState(m_text, "text", tr("Open a map to edit it here as text."));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(state, 1);
        column->addWidget(m_fault);

        connect(&ThemeNotifier::instance(), &ThemeNotifier::changed, this, [this, highlighter] {
            const QScopedValueRollback syncing(m_syncing, true);
            highlighter->rehighlight();
        });
        connect(m_text, &QPlainTextEdit::textChanged, this, [this] { readText(); });
        connect(m_text, &QPlainTextEdit::cursorPositionChanged, this, [this, &documents] {
            if (const std::optional<Cell> cell = cellAtCaret(); cell && m_text->hasFocus() && !m_syncing)
                documents.currentMap()->part<Editor>().setCursor(*cell);
            chooseTypingMode();
        });
        documents.followMap(this, [this, state](MapSession* session, QObject* scope) {
            m_document = session ? &session->document() : nullptr;
            state->setEmpty(!session);
            showMap();
            if (session)
                connect(m_document, &Document::changed, scope, [this] { showMap(); });
        });
    }

protected:
    /// Undo and Redo are the map's, here as on the canvas.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) && !m_fault->isHidden()) {
            showMap();
            event->accept();
            return true;
        }
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }

private:
    std::optional<Cell> cellAtCaret() const {
        const QTextCursor caret = m_text->textCursor();
        if (!m_document || !m_document->grid().contains(caret.positionInBlock(), caret.blockNumber()))
            return std::nullopt;
        return Cell(caret.positionInBlock(), caret.blockNumber());
    }

    /// Within a whole grid, typing replaces a cell, and no input method turns its symbols into others.
    void chooseTypingMode() {
        const bool inGrid = cellAtCaret().has_value();
        m_text->setOverwriteMode(inGrid && m_fault->isHidden());
        m_text->setAttribute(Qt::WA_InputMethodEnabled, !inGrid);
    }

    void showMap() {
        if (m_syncing)
            return;
        const QScopedValueRollback syncing(m_syncing, true);
        const int caret = m_text->textCursor().position();
        const int scrolled = m_text->verticalScrollBar()->value();
        m_lastText = m_document ? documentText(m_document->map()) : QString();
        m_text->setPlainText(m_lastText);
        QTextCursor cursor = m_text->textCursor();
        cursor.setPosition(std::min(caret, m_text->document()->characterCount() - 1));
        m_text->setTextCursor(cursor);
        m_text->verticalScrollBar()->setValue(scrolled);
        m_sinceTyping.invalidate();
        showFault({});
    }

    static QString firstFault(const Expected<MapReading>& reading) {
        if (!reading)
            return reading.error();
        for (const ReadFault& fault : reading->faults)
            if (fault.inText)
                return fault.text();
        return reading->mayOverwrite
                   ? QString()
                   : tr("Some of this text belongs to no map or key, and would not be saved.");
    }

    void readText() {
        constexpr int pauseMs = 1500;
        const QString text = m_text->toPlainText();
        if (m_syncing || !m_document || std::exchange(m_lastText, text) == text)
            return;
        const Expected<MapReading> reading = readMapText(text, {.literal = true});
        const QString fault = firstFault(reading);
        showFault(fault);
        if (!fault.isEmpty())
            return;
        // A run of typing is one undo step.
        if (!m_sinceTyping.isValid() || m_sinceTyping.elapsed() > pauseMs)
            m_typing = m_document->newGesture();
        m_sinceTyping.start();
        const QScopedValueRollback syncing(m_syncing, true);
        m_document->edit(tr("Edit the text"), reading->map, m_typing);
    }

    void showFault(const QString& fault) {
        QPalette colours;
        colours.setColor(QPalette::WindowText, Theme::current().danger);
        m_fault->setPalette(colours);
        m_fault->setText(tr("%1 The board still shows the last text that could be read.").arg(fault));
        m_fault->setHidden(fault.isEmpty());
        chooseTypingMode();
    }

    QPlainTextEdit* m_text;
    QLabel* m_fault;
    MapDocument* m_document = nullptr;
    QString m_lastText;
    Gesture m_typing = Gesture::None;
    QElapsedTimer m_sinceTyping;
    bool m_syncing = false;
};

} // namespace

void installTextPanel(Shell& shell) {
    shell.docks().add({"text",
                       TextPanel::tr("Text"),
                       DockSlot::SideBottom,
                       {Workspace::Design},
                       60,
                       "editor.md#drawing-from-the-keyboard"},
                      new TextPanel(shell.documents()));
}

} // namespace sokoscope
