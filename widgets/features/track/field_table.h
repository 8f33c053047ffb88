#pragma once

#include "formats/track/pose_fields.h"

#include <QTableWidget>

namespace sokoscope {

/// The numbers that a car sends, as they come, each with a choice of what it is.
class FieldTable : public QTableWidget {
    Q_OBJECT

public:
    FieldTable();

    /// Both have an entry for each number.
    void showFields(const Fields& fields, const QList<double>& latest);

signals:
    void fieldsChosen(const sokoscope::Fields& fields);

private:
    void addFieldRow();
    void choose(int row, FieldRole role);

    Fields m_fields;
};

} // namespace sokoscope
