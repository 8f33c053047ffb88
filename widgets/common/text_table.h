#pragma once

#include "common/text_table_model.h"

#include <QTableView>

class QSortFilterProxyModel;

namespace sokoscope {

/// A compact table that selects whole rows, and draws the tones and series of `TableCell`.
class TonedTableView : public QTableView {
    Q_OBJECT

public:
    explicit TonedTableView(const QString& accessibleName, QWidget* parent = nullptr);

    /// Selects and reveals a row of the view, or none, without `viewRowChosen`.
    void showViewRow(std::optional<int> row);

    QSize minimumSizeHint() const override { return {120, 56}; }

signals:
    /// By the user: a click, or the arrow keys.
    void viewRowChosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

/// The same with a model of its own. Rows are numbered as they were given, however they are sorted.
class TextTable : public TonedTableView {
    Q_OBJECT

public:
    /// `wideColumn` takes the room that the others leave.
    TextTable(const QString& accessibleName, const QStringList& headers, int wideColumn,
              QWidget* parent = nullptr);

    TextTableModel& contents() { return *m_contents; }

    void setRows(const QList<TableRow>& rows) { m_contents->setRows(rows); }

    /// Lets a click on a header sort.
    void makeSortable();

    /// Makes each row as high as its text needs.
    void wrapText();

    std::optional<int> chosenRow() const;
    void showRow(std::optional<int> row);

signals:
    void rowChosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool m_justTicked = false;
    TextTableModel* m_contents;
    QSortFilterProxyModel* m_sorted;
};

} // namespace sokoscope
