#pragma once

#include <QHash>
#include <QWidget>

#include <functional>
#include <vector>

namespace sokoscope {

enum class Tone : std::uint8_t { Info, Good, Warning, Danger };

struct BannerButton {
    QString text;
    std::function<void()> run; ///< The banner closes first.
};

struct Banner {
    QString id; ///< A banner replaces the one with the same id.
    Tone tone = Tone::Info;
    QString text; ///< Plain.
    std::vector<BannerButton> buttons;
    QWidget* controls = nullptr; ///< Shown after the text, and owned by the banner.
};

/// Messages above the board that stay until they are answered or closed, and interrupt nothing.
class BannerStack : public QWidget {
    Q_OBJECT

public:
    explicit BannerStack(QWidget* parent = nullptr);

    void post(const Banner& banner);
    void dismiss(const QString& id);

    /// Empty if no such banner is shown.
    QString textOf(const QString& id) const;

private:
    QHash<QString, QWidget*> m_strips;
};

} // namespace sokoscope
