#pragma once

#include <QString>

#include <functional>

class QPainter;
class QRectF;
class QTextDocument;

namespace sokoscope {

struct Theme;

/// Gives what Qt has made of Markdown its spacing and the theme's colours, and changes none of its text.
/// A link that leads nowhere becomes plain text.
void stylePage(QTextDocument& page, const Theme& theme,
               const std::function<bool(const QString& link)>& leadsSomewhere);

/// What a text format cannot draw: the plates behind code, and the rules below headings. It goes under the
/// text.
void paintPageBackground(QPainter& painter, const QTextDocument& page, const Theme& theme,
                         const QRectF& exposed);

} // namespace sokoscope
