#pragma once

#include <QGridLayout>
#include <QWidget>

#include <vector>

namespace sokoscope {

/// Labelled rows that can be hidden. QFormLayout cannot serve: in Qt 6.4.2 it writes outside its memory if
/// one row is hidden and another wraps its text.
class FormRows : public QGridLayout {
public:
    explicit FormRows(QWidget* parent = nullptr);

    /// `beside` goes to the right of the control.
    void addRow(const QString& text, QWidget* control, QWidget* beside = nullptr);

    /// Across both columns.
    void addRow(QWidget* widget);

    void setRowVisible(const QWidget* member, bool visible);

private:
    int nextRow() const { return static_cast<int>(m_members.size()); }

    std::vector<QWidgetList> m_members; ///< Of each row.
};

} // namespace sokoscope
