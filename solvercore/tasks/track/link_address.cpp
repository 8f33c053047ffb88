#include "tasks/track/link_address.h"

#include "text/messages.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QUrl>

namespace sokoscope {

namespace {

const QStringList& linkSchemes() {
    static const QStringList schemes{{}, "tcp", "tcp-listen", "udp"};
    return schemes;
}

} // namespace

QString LinkAddress::text() const {
    if (kind == LinkKind::Serial)
        return host;
    return QStringLiteral("%1://%2:%3")
        .arg(linkSchemes()[static_cast<int>(kind)], host.contains(':') ? '[' + host + ']' : host,
             QString::number(port));
}

bool namesLink(const QString& text) {
    static const QRegularExpression link(
        R"(^([a-z][a-z-]+://|(\\\\\.\\)?COM\d+$|/dev/(tty.|cu\.|pts/|serial/|rfcomm)))",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(link);
}

Expected<LinkAddress> readLinkAddress(const QString& text) {
    if (!text.contains("://"))
        return LinkAddress{LinkKind::Serial, text};
    const QUrl url(QString(text).replace("://:", QStringLiteral("://%1:").arg(loopbackHost)),
                   QUrl::StrictMode);
    const qsizetype kind = linkSchemes().indexOf(url.scheme());
    if (!url.isValid() || kind < 1 || url.port() < 1 || url.path().size() > 1 || !url.userInfo().isEmpty())
        return Failure{QCoreApplication::translate("LinkAddress",
                                                   "“%1” is not tcp://HOST:PORT, tcp-listen://HOST:PORT "
                                                   "or udp://HOST:PORT, with a port from 1 to 65535.")
                           .arg(excerpt(text))};
    return LinkAddress{static_cast<LinkKind>(kind), url.host(), url.port()};
}

} // namespace sokoscope
