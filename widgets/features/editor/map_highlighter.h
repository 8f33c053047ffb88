#pragma once

#include <QSyntaxHighlighter>

namespace sokoscope {

/// Colours the text of a map document like the board, and spaces its cells out to look square.
class MapHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace sokoscope
