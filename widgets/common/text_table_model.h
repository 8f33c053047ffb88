#pragma once

#include <QAbstractTableModel>

#include <optional>

namespace sokoscope {

/// What a text means; the view picks the theme's colour for it.
enum class TextTone : std::uint8_t { Plain, Muted, Good, Warning, Danger };

/// Roles beyond Qt's own, which `TextTable` draws.
enum TextTableRole : std::uint16_t { ToneRole = Qt::UserRole, SeriesRole, SortRole };

struct TableCell {
    QString text; ///< Plain.
    TextTone tone = TextTone::Plain;
    std::optional<double> number; ///< It sorts by this, and is aligned as a number.
    QString toolTip;              ///< Plain; the text itself if empty.
    std::optional<int> series;    ///< A dot of that series' colour goes before the text.
    std::optional<bool> checked;
    bool editable = false;

    static TableCell ofNumber(double number, int decimals = 0, TextTone tone = TextTone::Plain);

    /// A figure that does not apply. It sorts after every number.
    static TableCell noNumber();

    bool operator==(const TableCell&) const = default;
};

using TableRow = QList<TableCell>;

/// Marks the lowest of the numbers as good, unless they are all the same.
void markLowest(const QList<TableCell*>& cells);

/// A small table of any game, given whole. Rows that stay keep their selection.
class TextTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setHeaders(const QStringList& headers);

    /// A row may have fewer cells than there are columns.
    void setRows(const QList<TableRow>& rows);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    /// Only asks for the change, by a signal. The owner of the data sets the rows again.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// For models that make their cells on demand.
    static QVariant dataOf(const TableCell& cell, int role);

signals:
    void checkRequested(int row, bool checked);
    void editRequested(int row, const QString& text);

private:
    TableCell cellAt(const QModelIndex& index) const;

    QStringList m_headers;
    QList<TableRow> m_rows;
};

} // namespace sokoscope
