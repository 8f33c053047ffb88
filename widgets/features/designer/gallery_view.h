#pragma once

#include <QListView>

namespace sokoscope {

/// Shows a MapGallery, or a proxy of one, as thumbnails with a title and a verdict, as many to a row as fit.
class GalleryView : public QListView {
    Q_OBJECT

public:
    GalleryView(const QString& name, const QString& accessibleName, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace sokoscope
