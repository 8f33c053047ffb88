#pragma once

#include "formats/expected.h"
#include "formats/sets/contest_set.h"

namespace sokoscope {

/// By its first line alone, so that a damaged set gets a set's error.
bool looksLikeSet(const QByteArray& bytes);

/// A level's map may be half drawn, but any text that a save would lose is a failure.
Expected<ContestSet> readSet(const QByteArray& bytes);

/// `-` is standard input. Failures name the file.
Expected<ContestSet> readSetFile(const QString& fileName);

/// Any set reads back equal.
QString setText(const ContestSet& set);

} // namespace sokoscope
