#include "canvas/theme.h"

#include <QApplication>
#include <QToolTip>

namespace sokoscope {

namespace {

ThemeId currentThemeId = ThemeId::Light;

Theme lightTheme() {
    Theme theme;
    theme.window = 0xf3f4f7;
    theme.base = 0xffffff;
    theme.line = 0xd6dae2;
    theme.text = 0x1f2633;
    theme.mutedText = 0x626c7e;
    theme.accent = 0x2563eb;
    theme.good = 0x15803d;
    theme.warning = 0xb45309;
    theme.danger = 0xd1242f;
    theme.backdrop = 0xe6e9ef;
    theme.floor = 0xfcfbf7;
    theme.floorAlternate = 0xf6f4ee;
    theme.gridLine = 0xe7e3d8;
    theme.wall = 0x7c889e;
    theme.wallEdge = 0x5d6980;
    theme.border = 0x465168;
    theme.box = 0xd9a05b;
    theme.exit = 0x1f9d7a;
    theme.bomb = 0x2a303d;
    theme.car = 0xe5484d;
    theme.blast = 0xf97316;
    theme.ink = 0x1f2633;
    theme.phases = {QColor(0x9a5fe0), QColor(0x2b74e8), QColor(0x139a86)};
    theme.series = {QColor(0x2b74e8), QColor(0xe07b00), QColor(0x139a86),
                    QColor(0xc8489b), QColor(0x7c5cd6), QColor(0x8a7a1a)};
    return theme;
}

Theme darkTheme() {
    Theme theme;
    theme.id = ThemeId::Dark;
    theme.dark = true;
    theme.window = 0x20242d;
    theme.base = 0x191c23;
    theme.line = 0x373d4b;
    theme.text = 0xe4e8f0;
    theme.mutedText = 0x98a2b5;
    theme.accent = 0x5b9bff;
    theme.good = 0x4ac97e;
    theme.warning = 0xf0b13e;
    theme.danger = 0xff6b6b;
    theme.backdrop = 0x13151a;
    theme.floor = 0x222732;
    theme.floorAlternate = 0x262b37;
    theme.gridLine = 0x2e3442;
    theme.wall = 0x66728c;
    theme.wallEdge = 0x49536a;
    theme.border = 0x434c61;
    theme.box = 0xd9a05b;
    theme.exit = 0x3ecf9f;
    theme.bomb = 0x0e1015;
    theme.car = 0xf2555a;
    theme.blast = 0xff9442;
    theme.ink = 0xeef1f7;
    theme.phases = {QColor(0xb98cf5), QColor(0x62a3ff), QColor(0x36c9b0)};
    theme.series = {QColor(0x62a3ff), QColor(0xffa53d), QColor(0x36c9b0),
                    QColor(0xf07ac4), QColor(0xb09af5), QColor(0xd6c54a)};
    return theme;
}

Theme organisersTheme() {
    Theme theme = darkTheme();
    theme.id = ThemeId::Organisers;
    theme.wall = theme.border = QColor(57, 65, 82);
    theme.wallEdge = theme.wall.darker(140);
    theme.floor = theme.floorAlternate = QColor(33, 12, 255);
    theme.gridLine = theme.floor.darker(125);
    theme.exit = QColor(231, 0, 255);
    theme.box = QColor(148, 178, 0);
    theme.bomb = QColor(255, 24, 74);
    theme.car = QColor(16, 154, 0);
    theme.phases = {QColor(0xffc4f4), QColor(0x8fd8ff), QColor(0x7dffc9)};
    return theme;
}

} // namespace

QColor Theme::labelColour(const Label& label) const {
    // Okabe and Ito's colour-blind-safe seven, then three of Paul Tol's muted scheme.
    static constexpr std::array<QRgb, 10> colours{0xe69f00, 0x56b4e9, 0x009e73, 0xcc79a7, 0xe3d42c,
                                                  0x0072b2, 0xd55e00, 0x999933, 0xaa4499, 0x44aa99};
    if (label.isUnread())
        return dark ? QColor(0x8b93a5) : QColor(0xa3aab8);
    if (label.isBlank())
        return box;
    std::size_t index = 0;
    for (const char byte : label.text())
        index = index * 7 + static_cast<unsigned char>(byte - '0');
    return colours[index % colours.size()];
}

QPalette Theme::palette() const {
    const QColor button = dark ? blend(window, text, 0.06) : base;
    QPalette palette(button, window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(mutedText, window, 0.4));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.03));
    palette.setColor(QPalette::ToolTipBase, button);
    palette.setColor(QPalette::PlaceholderText, mutedText);
    palette.setColor(QPalette::Highlight, dark ? blend(accent, base, 0.4) : accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::Mid, line);
    return palette;
}

const Theme& Theme::of(ThemeId id) {
    static const std::array themes{lightTheme(), darkTheme(), organisersTheme()};
    return themes[static_cast<std::size_t>(id)];
}

const Theme& Theme::current() {
    return of(currentThemeId);
}

void Theme::setCurrent(ThemeId id) {
    currentThemeId = id;
    QApplication::setPalette(current().palette());
    QToolTip::setPalette(current().palette());
    emit ThemeNotifier::instance().changed();
}

ThemeNotifier& ThemeNotifier::instance() {
    static ThemeNotifier notifier;
    return notifier;
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor inkOn(const QColor& background) {
    const double brightness =
        0.299 * background.redF() + 0.587 * background.greenF() + 0.114 * background.blueF();
    return brightness > 0.56 ? QColor(0x171b24) : QColor(Qt::white);
}

} // namespace sokoscope
