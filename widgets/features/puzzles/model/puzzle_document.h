#pragma once

#include "document/document.h"
#include "formats/puzzles/puzzle_file.h"

namespace sokoscope::puzzles {

/// A start position and the user's moves from it. Edits and moves share one undo stack.
class PuzzleDocument : public Document {
    Q_OBJECT

public:
    explicit PuzzleDocument(PuzzleFile file, QObject* parent = nullptr);

    const Position& start() const { return m_file.start; }

    const MoveList& moves() const { return m_file.moves; }

    PuzzleKind kind() const { return kindOf(m_file.start); }

    void edit(const QString& text, const Position& start, const MoveList& moves = {});

    QByteArray contents() const override;
    std::optional<QString> replaceContents(const QByteArray& bytes) override;
    QString fileFilter() const override;

signals:
    /// After every edit, undo and redo.
    void puzzleChanged();

private:
    class Edit;

    void push(const QString& text, const PuzzleFile& file);

    PuzzleFile m_file;
};

} // namespace sokoscope::puzzles
