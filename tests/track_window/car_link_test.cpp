#include "formats/text_file.h"
#include "track_window/car_window.h"

#include <QCheckBox>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUdpSocket>

#if defined(SOKOSCOPE_SERIAL_PORTS) && defined(Q_OS_LINUX)
#include <fcntl.h>
#include <unistd.h>
#define SOKOSCOPE_PSEUDO_TERMINALS
#endif

using namespace sokoscope;
using namespace sokoscope::test;

/// The test is the car: every port and socket here is its own.
class CarLinkTest : public QObject {
    Q_OBJECT

    static void connectBy(CarWindow& app, LinkKind kind, const QString& port) {
        app.choose(app.panel<QComboBox>("carSource", "linkKind"), static_cast<int>(kind));
        app.enter(app.panel<QWidget>("carSource", kind == LinkKind::Serial ? "serialPort" : "port"), port);
        app.panel<QWidget>("carSource", "connect")->setFocus();
        app.clickButton("carSource", "connect");
    }

    static bool isConnected(CarWindow& app) {
        return app.label("carSource", "linkState").startsWith("Connected");
    }

    static QByteArray driveIn(const StreamFormat& format) {
        // At 10 Hz, since each byte is waited for.
        std::vector<Pose> poses = driveThrough(yardOvershoot);
        std::erase_if(poses, [count = 0](const Pose& /*pose*/) mutable { return count++ % 5 != 0; });
        return "boot ok\n" + logOf(poses, format);
    }

    /// Each byte arrives before the next is sent, so the stream is cut at every one.
    static bool sendByteByByte(CarWindow& app, const QByteArray& bytes,
                               const std::function<void(char)>& send) {
        for (const char byte : bytes) {
            const qsizetype before = app.source().bytes().size();
            send(byte);
            for (const QDeadlineTimer deadline(10'000); app.source().bytes().size() == before;)
                if (QCoreApplication::processEvents(); deadline.hasExpired())
                    return false;
        }
        return app.hasRead();
    }

    static bool showsOvershoot(CarWindow& app) {
        return app.runs().isShown() && app.sentence().startsWith("Leg 1 ran 21 cm too far");
    }

    template <class Socket>
    static QString freePort() {
        Socket socket;
        return socket.bind(QHostAddress::LocalHost) ? QString::number(socket.localPort()) : QString();
    }

private slots:

    void eachKindOfLinkShowsOnlyItsOwnRows() {
        CarWindow app;
        const auto shownFor = [&](LinkKind kind) {
            app.choose(app.panel<QComboBox>("carSource", "linkKind"), static_cast<int>(kind));
            QStringList shown;
            for (const char* name : {"serialPort", "baud", "host", "port", "everyHost", "sendPlan"})
                if (app.panel<QWidget>("carSource", name)->isVisible())
                    shown.append(name);
            return shown.join(' ');
        };
        QCOMPARE(shownFor(LinkKind::Tcp), "host port");
        QCOMPARE(shownFor(LinkKind::Udp), "port everyHost");
        QCOMPARE(shownFor(LinkKind::Serial), "serialPort baud");
    }

    void followsASerialPortThatIsPulledAndPutBack() {
#ifdef SOKOSCOPE_PSEUDO_TERMINALS
        CarWindow app;
        const auto plugIn = [name = app.path("port")] {
            const int car = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
            QFile::remove(name);
            return grantpt(car) == 0 && unlockpt(car) == 0 && QFile::link(ptsname(car), name) ? car : -1;
        };
        int car = plugIn();
        QVERIFY(car >= 0);
        const auto send = [&car](char byte) { QCOMPARE(write(car, &byte, 1), 1); };
        const QByteArray bytes = driveIn(justFloatOfFour);
        connectBy(app, LinkKind::Serial, app.path("port"));
        QTRY_VERIFY(isConnected(app));
        QVERIFY(sendByteByByte(app, bytes.left(333), send));
        char echoed = 0;
        QCOMPARE(read(car, &echoed, 1), -1);

        // The name must never be left to lead to a terminal that is no longer ours.
        const int pulled = std::exchange(car, plugIn());
        close(pulled);
        QTRY_VERIFY(app.label("carSource", "linkState").contains("Trying again"));
        QCOMPARE(*readFileBytes(app.source().fileName()), bytes.left(333));
        QTRY_VERIFY(isConnected(app));
        QVERIFY(sendByteByByte(app, bytes.mid(333), send));
        QVERIFY(showsOvershoot(app));
        QCOMPARE(*readFileBytes(app.source().fileName()), bytes);
        app.clickButton("carSource", "connect");
        close(car);
#else
        QSKIP("It needs Qt Serial Port and Linux's pseudo-terminals.");
#endif
    }

    void connectsByTcpAndSendsThePlanOnlyOnAClick() {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        CarWindow app;
        connectBy(app, LinkKind::Tcp, QString::number(server.serverPort()));
        QTRY_VERIFY(server.hasPendingConnections());
        QTcpSocket* car = server.nextPendingConnection();
        const auto send = [&car](char byte) {
            car->setSocketOption(QTcpSocket::LowDelayOption, 1);
            car->putChar(byte);
        };
        const QByteArray bytes = driveIn({});
        QVERIFY(sendByteByByte(app, bytes.left(500), send));
        car->close();
        QTRY_VERIFY(server.hasPendingConnections());
        car = server.nextPendingConnection();
        QVERIFY(sendByteByByte(app, bytes.mid(500), send));
        QVERIFY(showsOvershoot(app));

        QCOMPARE(car->bytesAvailable(), 0);
        app.clickButton("carSource", "sendPlan");
        QTRY_VERIFY(car->canReadLine());
        QCOMPARE(car->readAll(), QByteArray(yardPlanLetters) + '\n');

        // What is remembered opens nothing.
        app.restart();
        app.openMap(yardMap);
        QCOMPARE(app.panel<QComboBox>("carSource", "linkKind")->currentIndex(),
                 static_cast<int>(LinkKind::Tcp));
        QVERIFY(!app.source().link());
        QVERIFY(!server.waitForNewConnection(100));
    }

    void listensForUdpOnLoopback() {
        CarWindow app;
        const QString port = freePort<QUdpSocket>();
        connectBy(app, LinkKind::Udp, port);
        QCOMPARE(app.label("carSource", "linkState"), "Waiting for the car: udp://127.0.0.1:" + port);
        QUdpSocket car;
        QVERIFY(car.bind(QHostAddress::LocalHost));
        QVERIFY(sendByteByByte(app, driveIn(framedOfFour), [&](char byte) {
            car.writeDatagram(&byte, 1, QHostAddress::LocalHost, port.toUShort());
        }));
        QVERIFY(showsOvershoot(app));
        QVERIFY(!car.hasPendingDatagrams());
    }

    void aDatagramIsALineIfTheCarSendsNoLineEnds() {
        CarWindow app;
        const QString port = freePort<QUdpSocket>();
        connectBy(app, LinkKind::Udp, port);
        QUdpSocket car;
        for (const QByteArray& line : driveIn({}).trimmed().split('\n').mid(1))
            car.writeDatagram(line, QHostAddress::LocalHost, port.toUShort());
        QTRY_VERIFY(showsOvershoot(app));
    }

    void oneCanScrubBackWhileTheRecordingGoesOn() {
        CarWindow app;
        const QString port = freePort<QTcpSocket>();
        connectBy(app, LinkKind::TcpListen, port);
        QTcpSocket car;
        car.connectToHost(QHostAddress::LocalHost, port.toUShort());
        const std::vector<Pose> poses = driveThrough(yardDrive);
        auto sendUpTo = [&, sent = 0](int count) mutable {
            const QByteArray bytes = logOf(Poses(poses).first(count).subspan(std::exchange(sent, count)));
            const qsizetype size = app.source().bytes().size() + bytes.size();
            car.write(bytes);
            return QTest::qWaitFor([&] { return app.source().bytes().size() == size; }) && app.hasRead();
        };
        QVERIFY(sendUpTo(101));
        QCOMPARE(app.sentence(), "The car is on leg 1 of 5, as planned.");
        QVERIFY(sendUpTo(151));
        QCOMPARE(app.secondsShown(), 3.0);

        app.session().playhead().seekExactly(app.session().playhead().timeline().positionAt(1.25));
        QVERIFY(sendUpTo(301));
        QVERIFY(std::abs(app.secondsShown() - 1.25) < 1e-6);
        QVERIFY(app.trigger("toEnd"));
        QVERIFY(sendUpTo(351));
        QCOMPARE(app.secondsShown(), 7.0);
    }

    void aFloodWithNoLineEndStopsAtTheLimit() {
        CarWindow app;
        const QString port = freePort<QTcpSocket>();
        connectBy(app, LinkKind::TcpListen, port);
        QTcpSocket car;
        car.connectToHost(QHostAddress::LocalHost, port.toUShort());
        car.write(QByteArray(maxTrackBytes + 1000, '7'));
        QTRY_VERIFY_WITH_TIMEOUT(!app.source().isLive(), 120'000);
        QCOMPARE(app.source().bytes().size(), maxTrackBytes);
        QVERIFY(app.tab().banners().textOf("car").contains("The limit was reached"));
    }
};

SOKOSCOPE_TEST(CarLinkTest)
#include "car_link_test.moc"
