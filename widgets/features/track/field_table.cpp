#include "features/track/field_table.h"

#include <QComboBox>
#include <QHeaderView>

namespace sokoscope {

FieldTable::FieldTable() : QTableWidget(0, 2) {
    setObjectName("fields");
    setAccessibleName(tr("The car's numbers"));
    setHorizontalHeaderLabels({tr("Latest value"), tr("It is")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setTabKeyNavigation(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FieldTable::showFields(const Fields& fields, const QList<double>& latest) {
    const bool wereOther = std::exchange(m_fields, fields) != fields;
    if (rowCount() > fields.size())
        setRowCount(static_cast<int>(fields.size()));
    while (rowCount() < fields.size())
        addFieldRow();
    for (int row = 0; row < rowCount(); ++row) {
        item(row, 0)->setText(QString::number(latest.value(row), 'g', 10).left(12));
        // Not each time, or a list that is open would jump under the pointer.
        if (wereOther)
            static_cast<QComboBox*>(cellWidget(row, 1))->setCurrentIndex(static_cast<int>(fields[row]));
    }
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth());
}

void FieldTable::addFieldRow() {
    const int row = rowCount();
    insertRow(row);
    setItem(row, 0, new QTableWidgetItem);
    item(row, 0)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* roles = new QComboBox;
    roles->setObjectName(QStringLiteral("field%1").arg(row + 1));
    roles->setAccessibleName(tr("What number %1 is").arg(row + 1));
    for (const FieldRole role : allFieldRoles)
        roles->addItem(nameOf(role));
    connect(roles, &QComboBox::activated, this,
            [this, row](int index) { choose(row, allFieldRoles[index]); });
    setCellWidget(row, 1, roles);
}

void FieldTable::choose(int row, FieldRole role) {
    // The number that had this meaning takes the other's, so that x and y are swapped in one move.
    Fields fields = m_fields;
    const FieldRole before = fields[row];
    for (FieldRole& other : fields)
        if (areRivals(other, role))
            other = before;
    fields[row] = role;
    emit fieldsChosen(fields);
}

} // namespace sokoscope
