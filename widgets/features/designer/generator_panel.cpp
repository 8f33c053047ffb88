#include "features/designer/generator_panel.h"

#include "common/empty_state.h"
#include "features/designer/gallery_view.h"
#include "features/designer/generator_form.h"
#include "shell/documents.h"
#include "shell/messages.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace sokoscope {

namespace {

QPushButton* makeGeneratorButton(const QString& name, const QString& text, const QString& toolTip) {
    auto* button = new QPushButton(text);
    button->setObjectName("generator." + name);
    button->setToolTip(toolTip);
    return button;
}

bool isBlankRoom(const Grid& grid) {
    return (grid.interior() - grid.cellsWith(Tile::Floor) - grid.cellsWith(Tile::Car)).none();
}

} // namespace

GeneratorPanel::GeneratorPanel(Documents& documents, Messages& messages, QWidget* parent)
    : QWidget(parent), m_documents(documents), m_messages(messages), m_form(new GeneratorForm),
      m_generate(makeGeneratorButton("generate", {}, tr("Start or stop making maps with these settings"))),
      m_more(makeGeneratorButton("more", tr("Others"), tr("Generate with the next seed"))),
      m_use(makeGeneratorButton("use", tr("Use Map"),
                                tr("Put the selected map on the empty or kept board, or else in a new tab"))),
      m_count(new QLabel), m_view(new GalleryView("generator.maps", tr("Generated maps"))),
      m_empty(new EmptyState(m_view, {}, {})) {
    m_view->setModel(&m_run.gallery());
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_generate);
    buttons->addWidget(m_more);
    buttons->addWidget(m_count, 1, Qt::AlignCenter);
    buttons->addWidget(m_use);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(6, 6, 6, 0);
    top->addWidget(m_form);
    top->addLayout(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(m_empty, 1);

    connect(m_generate, &QPushButton::clicked, this,
            [this] { m_run.isRunning() ? m_run.cancel() : generate(); });
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_form->nextSeed();
        generate();
    });
    connect(m_use, &QPushButton::clicked, this, [this] { use(m_view->currentIndex()); });
    connect(m_view, &GalleryView::activated, this, &GeneratorPanel::use);
    connect(&m_run, &GeneratorRun::changed, this, &GeneratorPanel::refresh);
    refresh();
}

void GeneratorPanel::generate() {
    m_keptTab = m_form->keepsDrawing() ? m_documents.currentMapTab() : nullptr;
    m_replaceable = m_keptTab ? m_keptTab->document().grid() : Grid();
    m_run.start(m_form->options(m_keptTab ? &m_keptTab->document().grid() : nullptr));
}

void GeneratorPanel::refresh() {
    const int made = m_run.gallery().rowCount();
    m_generate->setText(m_run.isRunning() ? tr("Stop") : tr("Generate"));
    m_count->setText(m_run.isRunning() ? tr("%1 of %2").arg(made).arg(GeneratorRun::mapsPerRun) : QString());
    m_use->setEnabled(made > 0);
    m_empty->setEmpty(made == 0);
    if (made > 0 && !m_view->currentIndex().isValid())
        m_view->setCurrentIndex(m_run.gallery().index(0));
    if (m_run.trouble().isEmpty())
        m_empty->setMessage(m_run.isRunning() ? tr("Looking for maps…")
                                              : tr("Press Generate for maps to pick from."));
    else if (made == 0)
        m_empty->setMessage(m_run.trouble());
    else
        m_messages.showStatus(m_run.trouble());
}

void GeneratorPanel::use(const QModelIndex& index) {
    if (!index.isValid())
        return;
    const MapCard card = MapGallery::cardAt(index);
    if (Tab* front = m_documents.currentTab(); front && front->takeMap(card.map))
        return;
    MapTab* tab = m_documents.currentMapTab();
    const bool completes = tab && tab == m_keptTab && tab->document().grid() == m_replaceable;
    if (completes)
        m_replaceable = card.map.grid;
    if (completes || (tab && isBlankRoom(tab->document().grid())))
        tab->document().editGrid(tr("Use generated map"), card.map.grid);
    else
        m_documents.openMap(card.map, card.title);
}

} // namespace sokoscope
