#pragma once

#include "features/manual/manual_pages.h"

#include <QTreeWidget>

namespace sokoscope {

/// The pages in the groups of the contents page, and the sections of the one that is shown.
class ManualContents : public QTreeWidget {
    Q_OBJECT

public:
    explicit ManualContents(Language language, QWidget* parent = nullptr);

    /// It emits nothing.
    void showPlace(const ManualPlace& place);

    /// Lists only the pages that have it, with how often. Empty lists all.
    void search(const QString& wanted);

    /// The files of the pages that are listed, in order.
    QStringList listedFiles() const;

signals:
    void chosen(const sokoscope::ManualPlace& place);

protected:
    /// No arrows, since the user does not fold the pages.
    void drawBranches(QPainter* /*painter*/, const QRect& /*rect*/,
                      const QModelIndex& /*index*/) const override {}

private:
    void addPages(Language language);
    void unfoldShownPage();

    QList<QTreeWidgetItem*> m_pages;
    ManualPlace m_shown;
    bool m_searching = false;
};

} // namespace sokoscope
