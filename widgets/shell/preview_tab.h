#pragma once

#include "shell/documents.h"

#include <QPointer>

namespace sokoscope {

/// The tab in which a table shows its chosen row. The next row takes its place, unless the user has worked in
/// it.
class PreviewTab {
public:
    explicit PreviewTab(Documents& documents) : m_documents(documents) {}

    /// The keyboard goes back to `table`, so that the arrow keys go on through its rows.
    void replaceWith(Tab* tab, QWidget& table);

private:
    Documents& m_documents;
    QPointer<Tab> m_tab;
};

} // namespace sokoscope
