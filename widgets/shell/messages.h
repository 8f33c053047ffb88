#pragma once

#include "common/banner.h"

class QStatusBar;

namespace sokoscope {

/// The banners that more than one feature posts or closes.
inline constexpr auto openBannerId = "open";
inline constexpr auto exportBannerId = "export";

/// What the window says without interrupting. What concerns one tab goes to `Tab::banners`.
class Messages {
public:
    explicit Messages(QStatusBar& statusBar) : m_statusBar(statusBar), m_banners(new BannerStack) {}

    /// Plain text, for a few seconds.
    void showStatus(const QString& text);

    /// Above all tabs. The window owns them.
    BannerStack& banners() { return *m_banners; }

private:
    QStatusBar& m_statusBar;
    BannerStack* m_banners;
};

} // namespace sokoscope
