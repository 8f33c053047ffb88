#pragma once

#include "rules/grid.h"

#include <QAbstractButton>

namespace sokoscope {

/// One way to turn an imported grid, as a small board with a caption. It is checked while it is the one in
/// use.
class TurnChoice : public QAbstractButton {
public:
    TurnChoice(const Grid& grid, const QString& caption, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Grid m_grid;
};

} // namespace sokoscope
