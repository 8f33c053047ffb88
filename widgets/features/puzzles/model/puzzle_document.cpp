#include "features/puzzles/model/puzzle_document.h"

#include <utility>

namespace sokoscope::puzzles {

/// Holds whichever version of the file the document does not.
class PuzzleDocument::Edit : public QUndoCommand {
public:
    Edit(PuzzleDocument& document, const QString& text, PuzzleFile after)
        : QUndoCommand(text), m_document(document), m_other(std::move(after)) {}

    void undo() override { redo(); }

    void redo() override {
        std::swap(m_document.m_file, m_other);
        emit m_document.puzzleChanged();
    }

private:
    PuzzleDocument& m_document;
    PuzzleFile m_other;
};

PuzzleDocument::PuzzleDocument(PuzzleFile file, QObject* parent)
    : Document(parent), m_file(std::move(file)) {}

void PuzzleDocument::edit(const QString& text, const Position& start, const MoveList& moves) {
    push(text, {start, moves, m_file.otherKeys});
}

void PuzzleDocument::push(const QString& text, const PuzzleFile& file) {
    if (file != m_file)
        undoStack().push(new Edit(*this, text, file));
}

QByteArray PuzzleDocument::contents() const {
    return puzzleFileBytes(m_file);
}

std::optional<QString> PuzzleDocument::replaceContents(const QByteArray& bytes) {
    const Expected<PuzzleFile> file = readPuzzleFile(bytes);
    if (!file)
        return file.error();
    if (kindOf(file->start) != kind())
        return tr("The file now holds a different puzzle. Close this tab and open it again.");
    push(tr("Reload"), *file);
    setFileProtected(false);
    return std::nullopt;
}

QString PuzzleDocument::fileFilter() const {
    return tr("Puzzles (*.json)");
}

} // namespace sokoscope::puzzles
