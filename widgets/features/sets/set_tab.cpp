#include "features/sets/set_tab.h"

#include "common/controls.h"
#include "common/empty_state.h"
#include "common/icons.h"
#include "common/run_controls.h"
#include "features/sets/level_card.h"
#include "features/sets/level_picture.h"
#include "features/sets/set_footer.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace sokoscope {

SetTab::SetTab(const ContestSet& set, const LevelPicker::Sources& sources, const Commands& commands)
    : m_document(set), m_surveyor(m_document, m_jobs), m_picker(m_document, banners(), sources),
      m_content(new QWidget) {
    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeHeader(commands));
    m_overviewOrHint = new EmptyState(
        makeOverview(commands), "set",
        tr("A contest has three levels: any box to any exit, then labels, then labels and bombs.\n"
           "Generate all three, pick maps with Add Level, or drop their files here."));
    m_overviewOrHint->setAction(commands.generate);
    column->addWidget(m_overviewOrHint, 1);
    m_content->setFocusPolicy(Qt::ClickFocus);
    setContent(m_content);
    setAcceptDrops(true);
    connect(&m_surveyor, &SetSurveyor::changed, m_content, [this] { refresh(); });
    refresh();
}

SetTab::~SetTab() {
    // The widgets observe the document, so they go first.
    m_surveyor.disconnect();
    delete m_content;
}

QWidget* SetTab::makeHeader(const Commands& commands) {
    constexpr int longestTitle = 200;
    m_title = named(new QLineEdit, "set.title", tr("Title"), tr("The title of the set, as it is printed"));
    m_title->setPlaceholderText(tr("Title of the set"));
    m_title->setMaxLength(longestTitle);
    connect(m_title, &QLineEdit::textEdited, &m_document, &SetDocument::setSetTitle);

    auto* add = named(new QPushButton(icon("plus"), tr("Add Level")), "set.add", tr("Add Level"),
                      tr("Add a map from a file, a tab, the library or the generator"));
    add->setMenu(m_picker.makeMenu(add, std::nullopt));
    m_add = add;
    const auto buttonFor = [](QAction* action, const QString& text) {
        auto* button = new QPushButton(action->icon(), text);
        button->setObjectName("button." + action->objectName());
        button->setToolTip(action->toolTip());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        return button;
    };
    QWidget* header = controlRow({m_title, add, buttonFor(commands.generate, tr("Generate…")),
                                  buttonFor(commands.exportFiles, tr("Export the Organisers' Files…")),
                                  buttonFor(commands.print, tr("Print or PDF…"))});
    header->layout()->setContentsMargins(10, 8, 10, 2);
    return header;
}

QWidget* SetTab::makeOverview(const Commands& commands) {
    auto* cards = new QWidget;
    m_row = new QHBoxLayout(cards);
    m_row->setContentsMargins(10, 6, 10, 4);
    m_row->setSpacing(8);
    m_row->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(cards);
    return controlColumn({scroller, new SetFooter(m_document, m_surveyor, commands.robotMenu)}, scroller);
}

void SetTab::refresh() {
    const int count = m_document.levelCount();
    if (m_title->text() != m_document.set().title.left(m_title->maxLength()))
        m_title->setText(m_document.set().title);
    m_add->setEnabled(count < maxLevelsInSet);
    m_overviewOrHint->setEmpty(count == 0);
    while (m_cards.size() > count) {
        // Its own button may be what has removed the level. Hiding it must not hand in a typed target.
        LevelCard* card = m_cards.takeLast();
        for (QWidget* control : card->findChildren<QWidget*>())
            control->disconnect(card);
        card->hide();
        card->setObjectName({});
        m_row->removeWidget(card);
        card->deleteLater();
    }
    while (m_cards.size() < count) {
        const auto place = static_cast<int>(m_cards.size());
        m_cards << new LevelCard(place, m_document, m_picker);
        m_row->insertWidget(place, m_cards.last(), 1);
        connect(m_cards.last(), &LevelCard::editRequested, this, &SetTab::editRequested);
    }
    for (int place = 0; place < count; ++place)
        m_cards[place]->showLevel(m_surveyor.surveys()[place], m_surveyor.options().rules);
}

QString SetTab::displayTitle() const {
    if (QString title = m_document.set().title.simplified(); !title.isEmpty())
        return title;
    return m_document.filePath().isEmpty() ? m_document.title()
                                           : QFileInfo(m_document.filePath()).completeBaseName();
}

bool SetTab::takeMap(const MapFile& map) {
    m_picker.takePicked(map);
    return true;
}

void SetTab::dragEnterEvent(QDragEnterEvent* event) {
    acceptMapDrop(*event);
}

void SetTab::dropEvent(QDropEvent* event) {
    if (acceptMapDrop(*event))
        m_picker.takeDrop(*event->mimeData(), std::nullopt);
}

} // namespace sokoscope
