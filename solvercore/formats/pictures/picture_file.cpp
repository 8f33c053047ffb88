#include "formats/pictures/picture_file.h"

#include "formats/pictures/picture.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <QtEndian>

namespace sokoscope::pictures {

namespace {

struct PictureFile {
    Q_DECLARE_TR_FUNCTIONS(PictureFile)
};

/// Two letters are too few to tell it from text, so the size of its second header must fit too.
bool isBmp(const QByteArray& bytes) {
    constexpr int sizeAt = 14;
    if (!bytes.startsWith("BM") || bytes.size() < sizeAt + 4)
        return false;
    const auto size = qFromLittleEndian<quint32>(bytes.constData() + sizeAt);
    return size >= 12 && size <= 124;
}

/// Qt's name for it. Empty for any other kind.
QByteArray readableKind(const QByteArray& bytes) {
    if (bytes.startsWith("\x89PNG\r\n\x1a\n"))
        return "png";
    if (bytes.startsWith("\xff\xd8\xff"))
        return "jpeg";
    return isBmp(bytes) ? "bmp" : "";
}

/// What phones and chat programs also save.
QString otherKind(const QByteArray& bytes) {
    if (bytes.startsWith("GIF87a") || bytes.startsWith("GIF89a"))
        return "GIF";
    if (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP")
        return "WebP";
    if (const QByteArray brand = bytes.mid(4, 8); brand == "ftypheic" || brand == "ftypmif1")
        return "HEIC";
    return {};
}

Failure damaged(const QByteArray& bytes) {
    return {PictureFile::tr("This %1 picture is damaged or incomplete.")
                .arg(QString::fromLatin1(readableKind(bytes).toUpper()))};
}

class BytesReader {
public:
    explicit BytesReader(const QByteArray& bytes) {
        m_buffer.setData(bytes);
        m_reader.setDevice(&m_buffer);
        m_reader.setFormat(readableKind(bytes));
        m_reader.setAutoDetectImageFormat(false);
    }

    QImageReader* operator->() { return &m_reader; }

private:
    QBuffer m_buffer;
    QImageReader m_reader;
};

/// Qt's own limit is lower than ours before version 6.5.
void allowLargestPicture() {
    constexpr int mebibytes = 256;
    [[maybe_unused]] static const bool once = (QImageReader::setAllocationLimit(mebibytes), true);
}

} // namespace

bool isPicture(const QByteArray& bytes) {
    return !readableKind(bytes).isEmpty() || !otherKind(bytes).isEmpty();
}

std::optional<Failure> checkHeader(const QByteArray& bytes) {
    const QByteArray kind = readableKind(bytes);
    if (kind.isEmpty())
        return Failure{isPicture(bytes)
                           ? PictureFile::tr("%1 pictures cannot be read. Save it as PNG, JPEG or BMP.")
                                 .arg(otherKind(bytes))
                           : PictureFile::tr("It is not a PNG, JPEG or BMP picture.")};
    BytesReader reader(bytes);
    const QSize size = reader->size();
    if (size.isEmpty() && !QImageReader::supportedImageFormats().contains(kind))
        return Failure{
            PictureFile::tr("Qt's plugin for %1 pictures is not installed. Save the picture as PNG.")
                .arg(QString::fromLatin1(kind.toUpper()))};
    if (size.isEmpty())
        return damaged(bytes);
    if (pixelsIn(size) > maxMegapixels * qint64(1'000'000))
        return Failure{PictureFile::tr("The picture has %1×%2 pixels, more than the limit of %3 megapixels.")
                           .arg(size.width())
                           .arg(size.height())
                           .arg(maxMegapixels)};
    return std::nullopt;
}

Expected<QImage> decodePicture(const QByteArray& bytes) {
    if (const std::optional<Failure> failure = checkHeader(bytes))
        return *failure;
    allowLargestPicture();
    BytesReader reader(bytes);
    reader->setAutoTransform(true);
    // The JPEG decoder can halve as it goes, which is much faster.
    if (const QSize kept = Picture::keptSize(reader->size());
        readableKind(bytes) == "jpeg" && kept != reader->size())
        reader->setScaledSize(kept);
    QImage image = reader->read();
    if (image.isNull())
        return damaged(bytes);
    return image;
}

} // namespace sokoscope::pictures
