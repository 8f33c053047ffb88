#include "shell/tab.h"

#include "common/banner.h"

#include <QVBoxLayout>

namespace sokoscope {

Tab::Tab(QWidget* parent) : QWidget(parent), m_banners(new BannerStack(this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banners);
}

void Tab::setWhole(Tab& whole) {
    m_whole = &whole;
    document().setPartOfAnother();
}

void Tab::setContent(QWidget* content) {
    static_cast<QVBoxLayout*>(layout())->addWidget(content, 1);
    setFocusProxy(content);
}

} // namespace sokoscope
