#pragma once

#include <QAbstractItemView>
#include <QTest>

namespace sokoscope::test {

inline QRect revealRow(QAbstractItemView& view, int row) {
    QCoreApplication::processEvents();
    const QModelIndex index = view.model()->index(row, 0);
    view.scrollTo(index);
    return view.visualRect(index);
}

inline void clickRow(QAbstractItemView& view, int row) {
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, revealRow(view, row).center());
}

inline void doubleClickRow(QAbstractItemView& view, int row) {
    clickRow(view, row);
    QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, revealRow(view, row).center());
}

/// The button at the right end of a suggested edit.
inline void clickApply(QAbstractItemView& view, int row) {
    const QRect rect = revealRow(view, row);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {rect.right() - 20, rect.center().y()});
}

/// -1 if there is none.
inline int rowWithText(const QAbstractItemView& view, const QString& text) {
    return view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, text).value(0).row();
}

} // namespace sokoscope::test
