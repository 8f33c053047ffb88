#pragma once

namespace sokoscope::test {

// Small maps whose paths can be followed by eye.

/// `rr` delivers its one box.
inline constexpr const char* roomMap = "#######/#-----#/#@$-.-#/#-----#/#######";

/// `rRRDrr` blasts a way through and delivers.
inline constexpr const char* vaultMap = "#########/#@*#----#/#--#-$-.#/#--#----#/#########";

/// Two boxes and two exits in line, with the car's row between them. `RRRRR` reads all four.
inline constexpr const char* lanesMap =
    "#########/#-------#/#-$---.-#/#@------#/#-$---.-#/#-------#/#########";
inline constexpr const char* lanesPlan = "UrrrrDLLLLDrrrr";

/// The same with one exit against the top wall, which is all that `Ru` leaves the first box.
inline constexpr const char* ledgeMap =
    "#########/#-----.-#/#-$-----#/#@------#/#-$---.-#/#-------#/#########";

/// Its box gets out only if the bomb opens the wall between the two rooms.
inline constexpr const char* cellMap = "#########/#---#---#/#-$-#-.-#/#@*-#---#/#---#---#/#########";

/// Round the outside takes 3 turns and 12 steps; down the stairs, 5 turns and 8 steps.
inline constexpr const char* stairsMap =
    "########/#@-----#/#--###-#/##--##-#/###--#-#/####---#/####$###/####.###/########";

} // namespace sokoscope::test
