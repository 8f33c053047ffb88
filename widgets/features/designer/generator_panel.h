#pragma once

#include "features/designer/generator_run.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace sokoscope {

class EmptyState;
class GalleryView;
class GeneratorForm;
class MapTab;
class Documents;
class Messages;

/// The generator's options, and a gallery of its maps to pick from.
class GeneratorPanel : public QWidget {
    Q_OBJECT

public:
    GeneratorPanel(Documents& documents, Messages& messages, QWidget* parent = nullptr);

    void generate();

private:
    void refresh();
    void use(const QModelIndex& index);

    Documents& m_documents;
    Messages& m_messages;
    GeneratorRun m_run;
    QPointer<MapTab> m_keptTab; ///< The tab whose drawing the gallery's maps complete.
    Grid m_replaceable; ///< That drawing, or the map last put over it. Anything drawn since is left alone.
    GeneratorForm* m_form;
    QPushButton* m_generate;
    QPushButton* m_more;
    QPushButton* m_use;
    QLabel* m_count;
    GalleryView* m_view;
    EmptyState* m_empty;
};

} // namespace sokoscope
