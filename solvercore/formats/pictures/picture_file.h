#pragma once

#include "formats/expected.h"

#include <QByteArray>
#include <QImage>

#include <optional>

namespace sokoscope::pictures {

/// Enough for a 50-megapixel camera.
inline constexpr int maxMegapixels = 52;

/// By its first bytes. Also true for the common kinds that cannot be decoded, so that they get a clear error.
bool isPicture(const QByteArray& bytes);

/// Why the picture cannot be decoded, as far as its header shows.
std::optional<Failure> checkHeader(const QByteArray& bytes);

/// A PNG, JPEG or BMP, turned as its EXIF data says. A very large JPEG comes at a half or a quarter of its
/// size.
Expected<QImage> decodePicture(const QByteArray& bytes);

} // namespace sokoscope::pictures
