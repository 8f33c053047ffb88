#pragma once

#include "text/language/language.h"

#include <QList>
#include <QString>

#include <optional>

class QTextDocument;
class QUrl;

namespace sokoscope {

// The manual is compiled in. Its files are named by their paths in the sources, such as "docs/zh/editor.md".

struct ManualPlace {
    QString file;
    int section = 0; ///< Among the file's headings, of which the title is the first.

    bool operator==(const ManualPlace&) const = default;
};

struct ManualHeading {
    QString text;
    QString anchor;
    int level = 1;
    int position = 0; ///< In the page's text.
};

struct ManualOutline {
    QList<ManualHeading> headings;
    QString text; ///< Each character has the position that it has in the document.
};

/// The path of its resource.
QString manualResource(const QString& file);

/// The file that a link or a picture on page `from` names.
QString linkedManualFile(const QString& from, const QUrl& link);

/// A page as it is written, a source file as one block of code, or a folder as a list of links.
void readManualFile(const QString& file, QTextDocument& document);

ManualOutline outlineOf(const QString& file);

/// The anchors that GitHub gives a page's headings.
QStringList anchorsOfHeadings(const QStringList& headings);

/// Where a link on page `from` leads, for a reader of that language. Nothing if the file is not in the
/// manual. An unknown anchor leads to the top.
std::optional<ManualPlace> placeOfLink(const QString& from, const QUrl& link, Language language);

/// The same for a topic; see `setManualTopic`. An unknown page leads to the contents.
ManualPlace placeOfTopic(const QString& topic, Language language);

/// Where `wanted` starts in `text`, in either case.
QList<int> matchesIn(const QString& text, const QString& wanted);

} // namespace sokoscope
