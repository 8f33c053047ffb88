#pragma once

#include <QByteArray>
#include <QImage>

#include <array>

namespace sokoscope::fuzz {

/// Each feeds any bytes to a reader, and returns the promise that was broken, or null.
const char* fuzzMap(const QByteArray& input);
const char* fuzzDocument(const QByteArray& input);
const char* fuzzPath(const QByteArray& input);
const char* fuzzPicture(const QByteArray& input);
const char* fuzzPuzzle(const QByteArray& input);
const char* fuzzSet(const QByteArray& input);
const char* fuzzStream(const QByteArray& input);
const char* fuzzTrack(const QByteArray& input);
const char* fuzzCApi(const QByteArray& input);

/// Few changes to a picture's file get past its decoder. So `fuzzPicture` draws any other input as a sketch:
/// a line of settings for the scale, the slant and the size, and then a row of cells on each line.
QImage pictureOfSketch(const QByteArray& sketch);

struct Target {
    const char* name; ///< Its seeds and regression inputs are in data/NAME.
    const char* (*run)(const QByteArray& input);
};

inline constexpr std::array targets{
    Target{"map", fuzzMap},       Target{"document", fuzzDocument}, Target{"path", fuzzPath},
    Target{"puzzle", fuzzPuzzle}, Target{"c_api", fuzzCApi},        Target{"picture", fuzzPicture},
    Target{"set", fuzzSet},       Target{"stream", fuzzStream},     Target{"track", fuzzTrack}};

} // namespace sokoscope::fuzz
