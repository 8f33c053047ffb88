#pragma once

#include <QAbstractTextDocumentLayout>
#include <QHash>
#include <QImage>
#include <QObject>
#include <QWidget>

namespace sokoscope {

/// Draws a page's pictures no wider than its text. Qt's own drawing neither fits them nor scales them
/// smoothly.
class PagePictures : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    /// For the manual's `file`, shown in `view`. The page owns it.
    PagePictures(QTextDocument& page, QString file, const QWidget& view);

    QSizeF intrinsicSize(QTextDocument* page, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* page, int position,
                    const QTextFormat& format) override;

private:
    struct Picture {
        QImage whole;
        QImage fitted; ///< In the screen's pixels, as it was last drawn.
    };

    Picture& pictureOf(const QTextFormat& format);

    QString m_file;
    const QWidget& m_view;
    QHash<QString, Picture> m_pictures;
};

} // namespace sokoscope
