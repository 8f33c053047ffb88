#pragma once

#include "features/files/file_link.h"

#include <QHash>

namespace sokoscope {

class Documents;

/// The link of every open tab to its file.
class FileLinks : public QObject {
    Q_OBJECT

public:
    FileLinks(Documents& documents, QObject* parent);

    FileLink& of(Tab& tab) const { return *m_links.value(&tab); }

signals:
    void saveAsRequested(sokoscope::Tab* tab);

private:
    QHash<Tab*, FileLink*> m_links;
};

} // namespace sokoscope
