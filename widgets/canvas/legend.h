#pragma once

#include "canvas/overlay.h"

#include <QWidget>

namespace sokoscope {

/// A card that says what the colours on the board mean. Clicks go through it.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(QWidget* parent);

    void setRoom(int width);

    /// It hides while there are none.
    void setEntries(std::vector<LegendEntry> entries);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void arrange();
    int heightOf(const LegendEntry& entry) const;

    std::vector<LegendEntry> m_entries;
};

} // namespace sokoscope
