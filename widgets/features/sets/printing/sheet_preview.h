#pragma once

#include "features/sets/printing/set_sheets.h"

#include <QWidget>

namespace sokoscope {

/// The first page of levels, and beside it the first page of solutions if there is one.
class SheetPreview : public QWidget {
    Q_OBJECT

public:
    explicit SheetPreview(const SetSheets& sheets) : m_sheets(sheets) {}

    QSize sizeHint() const override { return {760, 520}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const SetSheets& m_sheets;
};

} // namespace sokoscope
