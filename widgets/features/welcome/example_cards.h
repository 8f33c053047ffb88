#pragma once

#include "features/welcome/examples.h"

#include <QWidget>

#include <functional>

namespace sokoscope {

/// A row with a button for each example, showing its map.
QWidget* makeExampleCards(const std::function<void(Example)>& start);

} // namespace sokoscope
