#Signature file v4.1
#Version 1.0

CLSS public final dev.dice.core.Announcement
cons public init(dev.dice.core.Announcement$Kind,java.lang.String)
innr public final static !enum Kind
meth public dev.dice.core.Announcement$Kind kind()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public java.lang.String text()
meth public java.lang.String toString()
supr java.lang.Record
hfds kind,text

CLSS public final static !enum dev.dice.core.Announcement$Kind
 outer dev.dice.core.Announcement
fld public final static dev.dice.core.Announcement$Kind BUST
fld public final static dev.dice.core.Announcement$Kind FINAL_ROUND
fld public final static dev.dice.core.Announcement$Kind HOT_DICE
fld public final static dev.dice.core.Announcement$Kind MOVE
fld public final static dev.dice.core.Announcement$Kind NEW_ROUND
fld public final static dev.dice.core.Announcement$Kind PENALTY
fld public final static dev.dice.core.Announcement$Kind ROLL
fld public final static dev.dice.core.Announcement$Kind SCORE
fld public final static dev.dice.core.Announcement$Kind WIN
meth public static dev.dice.core.Announcement$Kind valueOf(java.lang.String)
meth public static dev.dice.core.Announcement$Kind[] values()
supr java.lang.Enum<dev.dice.core.Announcement$Kind>

CLSS public abstract interface dev.dice.core.Chance
 anno 0 java.lang.FunctionalInterface()
meth public abstract int below(int)

CLSS public final dev.dice.core.Checkpoint<%0 extends java.lang.Object>
cons public init({dev.dice.core.Checkpoint%0},long,long,long,long)
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public long declarations()
meth public long moves()
meth public long rolls()
meth public long turns()
meth public static <%0 extends java.lang.Object> dev.dice.core.Checkpoint<{%%0}> at({%%0})
meth public {dev.dice.core.Checkpoint%0} state()
supr java.lang.Record
hfds declarations,moves,rolls,state,turns

CLSS public final dev.dice.core.Declaration<%0 extends java.lang.Object, %1 extends java.lang.Object>
cons public init(dev.dice.core.Fact,dev.dice.core.Player<{dev.dice.core.Declaration%0},{dev.dice.core.Declaration%1}>,{dev.dice.core.Declaration%0},{dev.dice.core.Declaration%0})
meth public dev.dice.core.Announcement announcement()
meth public dev.dice.core.Fact fact()
meth public dev.dice.core.Player<{dev.dice.core.Declaration%0},{dev.dice.core.Declaration%1}> player()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public java.lang.String toString()
meth public {dev.dice.core.Declaration%0} after()
meth public {dev.dice.core.Declaration%0} before()
supr java.lang.Record
hfds after,before,fact,player

CLSS public abstract interface dev.dice.core.DeclarationListener<%0 extends dev.dice.core.GameState<{dev.dice.core.DeclarationListener%0},{dev.dice.core.DeclarationListener%1}>, %1 extends java.lang.Object>
intf dev.dice.core.Listener<{dev.dice.core.DeclarationListener%0},{dev.dice.core.DeclarationListener%1}>
meth public abstract void onDeclaration(dev.dice.core.Declaration<{dev.dice.core.DeclarationListener%0},{dev.dice.core.DeclarationListener%1}>)

CLSS public final dev.dice.core.Dice
fld public final static java.lang.String JOKER = "j"
meth public !varargs static dev.dice.core.Dice of(dev.dice.core.Die,int[])
meth public !varargs static dev.dice.core.Dice of(int[])
meth public boolean equals(java.lang.Object)
meth public boolean isJoker(int)
meth public dev.dice.core.Dice sorted()
meth public dev.dice.core.Dice withJokerBits(int)
meth public dev.dice.core.Die die()
meth public int count(int)
meth public int face(int)
meth public int hashCode()
meth public int jokerBits()
meth public int packed()
meth public int size()
meth public int[] faces()
meth public java.lang.String toString()
meth public java.lang.String written(int)
meth public static dev.dice.core.Dice parse(dev.dice.core.Die,java.lang.String)
meth public static dev.dice.core.Dice parse(java.lang.String)
meth public static dev.dice.core.Dice roll(int,dev.dice.core.Die,dev.dice.core.Chance)
supr java.lang.Object
hfds RADIX,SEPARATORS,die,jokers,many,packed,size

CLSS public final dev.dice.core.Die
cons public init(int)
fld public final static dev.dice.core.Die SIX_SIDED
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public int roll(dev.dice.core.Chance)
meth public int sides()
meth public java.lang.String toString()
supr java.lang.Record
hfds sides

CLSS public final dev.dice.core.English
meth public static dev.dice.core.Announcement of(dev.dice.core.Fact,java.lang.String)
meth public static java.lang.String of(dev.dice.core.Refusal)
supr java.lang.Object
hfds MAX_LISTED

CLSS public final dev.dice.core.Event<%0 extends dev.dice.core.GameState<{dev.dice.core.Event%0},{dev.dice.core.Event%1}>, %1 extends java.lang.Object>
meth public boolean isRoll()
meth public dev.dice.core.Dice roll()
meth public dev.dice.core.Player<{dev.dice.core.Event%0},{dev.dice.core.Event%1}> player(int)
meth public int seat()
meth public java.lang.String toString()
meth public java.util.List<dev.dice.core.Announcement> announcements()
meth public java.util.List<dev.dice.core.Fact> facts()
meth public {dev.dice.core.Event%0} after()
meth public {dev.dice.core.Event%0} before()
meth public {dev.dice.core.Event%1} move()
supr java.lang.Object
hfds after,before,dice,move,players

CLSS public abstract interface dev.dice.core.Fact
innr public final static Banked
innr public final static Bust
innr public final static FinalRound
innr public final static HotDice
innr public final static Kept
innr public final static NewRound
innr public final static Opened
innr public final static Penalty
innr public final static PickedDice
innr public final static PickedSides
innr public final static Resigned
innr public final static Rolled
innr public final static RolledInRound
innr public final static RoundPlayedOut
innr public final static RoundTied
innr public final static RoundWon
innr public final static Seated
innr public final static TookOver
innr public final static WinningRoll
innr public final static Won
meth public abstract int seat()

CLSS public final static dev.dice.core.Fact$Banked
 outer dev.dice.core.Fact
cons public init(int,int,int)
intf dev.dice.core.Fact
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int points()
meth public int score()
meth public int seat()
supr java.lang.Record
hfds points,score,seat

CLSS public final static dev.dice.core.Fact$Bust
 outer dev.dice.core.Fact
cons public init(int,int,int,boolean)
intf dev.dice.core.Fact
meth public boolean overshot()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int lost()
meth public int needed()
meth public int seat()
supr java.lang.Record
hfds lost,needed,overshot,seat

CLSS public final static dev.dice.core.Fact$FinalRound
 outer dev.dice.core.Fact
cons public init(int,int)
intf dev.dice.core.Fact
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int score()
meth public int seat()
supr java.lang.Record
hfds score,seat

CLSS public final static dev.dice.core.Fact$HotDice
 outer dev.dice.core.Fact
cons public init(int,int)
intf dev.dice.core.Fact
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int dice()
meth public int seat()
supr java.lang.Record
hfds dice,seat

CLSS public final static dev.dice.core.Fact$Kept
 outer dev.dice.core.Fact
cons public init(int,dev.dice.core.Dice,int,int,boolean)
intf dev.dice.core.Fact
meth public boolean rollsOn()
meth public dev.dice.core.Dice dice()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int points()
meth public int seat()
meth public int turnTotal()
supr java.lang.Record
hfds dice,points,rollsOn,seat,turnTotal

CLSS public final static dev.dice.core.Fact$NewRound
 outer dev.dice.core.Fact
cons public init(int,int,int)
intf dev.dice.core.Fact
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int round()
meth public int rounds()
meth public int seat()
supr java.lang.Record
hfds round,rounds,seat

CLSS public final static dev.dice.core.Fact$Opened
 outer dev.dice.core.Fact
cons public init(int,int)
intf dev.dice.core.Fact
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int points()
meth public int seat()
supr java.lang.Record
hfds points,seat

CLSS public final static dev.dice.core.Fact$Penalty
 outer dev.dice.core.Fact
cons public init(int,int,int)
intf dev.dice.core.Fact
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int points()
meth public int score()
meth public int seat()
supr java.lang.Record
hfds points,score,seat

CLSS public final static dev.dice.core.Fact$PickedDice
 outer dev.dice.core.Fact
cons public init(int,int)
intf dev.dice.core.Fact
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int dice()
meth public int seat()
supr java.lang.Record
hfds dice,seat

CLSS public final static dev.dice.core.Fact$PickedSides
 outer dev.dice.core.Fact
cons public init(int,int)
intf dev.dice.core.Fact
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int seat()
meth public int sides()
supr java.lang.Record
hfds seat,sides

CLSS public final static dev.dice.core.Fact$Resigned
 outer dev.dice.core.Fact
cons public init(int)
intf dev.dice.core.Fact
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int seat()
supr java.lang.Record
hfds seat

CLSS public final static dev.dice.core.Fact$Rolled
 outer dev.dice.core.Fact
cons public init(int,dev.dice.core.Dice)
intf dev.dice.core.Fact
meth public dev.dice.core.Dice dice()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int seat()
supr java.lang.Record
hfds dice,seat

CLSS public final static dev.dice.core.Fact$RolledInRound
 outer dev.dice.core.Fact
cons public init(int,dev.dice.core.Dice,int,int)
intf dev.dice.core.Fact
meth public dev.dice.core.Dice dice()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int face()
meth public int points()
meth public int seat()
supr java.lang.Record
hfds dice,face,points,seat

CLSS public final static dev.dice.core.Fact$RoundPlayedOut
 outer dev.dice.core.Fact
cons public init(int,int)
intf dev.dice.core.Fact
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int score()
meth public int seat()
supr java.lang.Record
hfds score,seat

CLSS public final static dev.dice.core.Fact$RoundTied
 outer dev.dice.core.Fact
cons public init(int)
intf dev.dice.core.Fact
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int seat()
supr java.lang.Record
hfds seat

CLSS public final static dev.dice.core.Fact$RoundWon
 outer dev.dice.core.Fact
cons public init(int,int,int)
intf dev.dice.core.Fact
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int points()
meth public int score()
meth public int seat()
supr java.lang.Record
hfds points,score,seat

CLSS public final static dev.dice.core.Fact$Seated
 outer dev.dice.core.Fact
cons public init(int,java.lang.String)
intf dev.dice.core.Fact
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int seat()
meth public java.lang.String strategyId()
supr java.lang.Record
hfds seat,strategyId

CLSS public final static dev.dice.core.Fact$TookOver
 outer dev.dice.core.Fact
cons public init(int,int,int)
intf dev.dice.core.Fact
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int dice()
meth public int points()
meth public int seat()
supr java.lang.Record
hfds dice,points,seat

CLSS public final static dev.dice.core.Fact$WinningRoll
 outer dev.dice.core.Fact
cons public init(int)
intf dev.dice.core.Fact
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int seat()
supr java.lang.Record
hfds seat

CLSS public final static dev.dice.core.Fact$Won
 outer dev.dice.core.Fact
cons public init(int,int)
intf dev.dice.core.Fact
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int score()
meth public int seat()
supr java.lang.Record
hfds score,seat

CLSS public abstract interface dev.dice.core.FactSource<%0 extends dev.dice.core.GameState<{dev.dice.core.FactSource%0},{dev.dice.core.FactSource%1}>, %1 extends java.lang.Object>
meth public abstract java.util.List<dev.dice.core.Fact> facts(dev.dice.core.Event<{dev.dice.core.FactSource%0},{dev.dice.core.FactSource%1}>)

CLSS public final !enum dev.dice.core.Game
fld public final static dev.dice.core.Game GREED
fld public final static dev.dice.core.Game NEW_DICE
meth public java.lang.String title()
meth public java.lang.String toString()
meth public static dev.dice.core.Game named(java.lang.String)
meth public static dev.dice.core.Game valueOf(java.lang.String)
meth public static dev.dice.core.Game[] values()
supr java.lang.Enum<dev.dice.core.Game>
hfds title

CLSS public abstract interface dev.dice.core.GameState<%0 extends dev.dice.core.GameState<{dev.dice.core.GameState%0},{dev.dice.core.GameState%1}>, %1 extends java.lang.Object>
meth public abstract boolean isBetweenTurns()
meth public abstract dev.dice.core.Die die()
meth public abstract dev.dice.core.Phase phase()
meth public abstract dev.dice.core.Rules<{dev.dice.core.GameState%0},{dev.dice.core.GameState%1}> rules()
meth public abstract int diceToRoll()
meth public abstract int players()
meth public abstract int score(int)
meth public abstract int seat()
meth public abstract int winner()
meth public abstract java.lang.String notation({dev.dice.core.GameState%1})
meth public abstract java.util.List<{dev.dice.core.GameState%1}> legalMoves()
meth public abstract java.util.Optional<java.lang.String> refusal({dev.dice.core.GameState%1})
meth public abstract {dev.dice.core.GameState%0} play({dev.dice.core.GameState%1})
meth public abstract {dev.dice.core.GameState%0} roll(dev.dice.core.Dice)
meth public abstract {dev.dice.core.GameState%1} parseMove(java.lang.String)

CLSS public final dev.dice.core.IllegalMoveException
cons public init(java.lang.String)
meth public dev.dice.core.Refusal refusal()
meth public static dev.dice.core.IllegalMoveException of(dev.dice.core.Refusal)
supr java.lang.IllegalArgumentException
hfds refusal,serialVersionUID

CLSS public abstract interface dev.dice.core.LeavingState<%0 extends java.lang.Object>
meth public abstract boolean hasLeft(int)
meth public abstract {dev.dice.core.LeavingState%0} afterLeaving(int)

CLSS public abstract interface dev.dice.core.Listener<%0 extends dev.dice.core.GameState<{dev.dice.core.Listener%0},{dev.dice.core.Listener%1}>, %1 extends java.lang.Object>
 anno 0 java.lang.FunctionalInterface()
meth public abstract void on(dev.dice.core.Event<{dev.dice.core.Listener%0},{dev.dice.core.Listener%1}>)

CLSS public abstract interface dev.dice.core.LoadedDiceState
meth public abstract boolean hasLoadedDice()
meth public abstract dev.dice.core.Dice draw(dev.dice.core.Chance)
meth public abstract dev.dice.core.Dice markJokers(dev.dice.core.Dice)

CLSS public final dev.dice.core.Moderator<%0 extends dev.dice.core.GameState<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}>, %1 extends java.lang.Object>
cons public init(dev.dice.core.Rules<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}>,java.util.List<dev.dice.core.Player<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}>>,long)
cons public init(dev.dice.core.Rules<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}>,java.util.List<dev.dice.core.Player<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}>>,long,dev.dice.core.Roller)
meth public boolean awaitsHuman()
meth public boolean computerTakesOver()
meth public boolean isOver()
meth public boolean playToEnd(long)
meth public dev.dice.core.Checkpoint<{dev.dice.core.Moderator%0}> checkpoint()
meth public dev.dice.core.Dice seededRoll()
meth public dev.dice.core.Player<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}> currentPlayer()
meth public java.util.List<dev.dice.core.Player<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}>> players()
meth public java.util.Optional<dev.dice.core.Takeover> offer()
meth public long stepNumber()
meth public long turns()
meth public static <%0 extends dev.dice.core.GameState<{%%0},{%%1}>, %1 extends java.lang.Object> dev.dice.core.Moderator<{%%0},{%%1}> from(dev.dice.core.Checkpoint<{%%0}>,java.util.List<dev.dice.core.Player<{%%0},{%%1}>>,long,dev.dice.core.Roller)
meth public void addListener(dev.dice.core.Listener<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}>)
meth public void checkStep(long)
meth public void handOver(int,dev.dice.core.Player<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}>)
meth public void play({dev.dice.core.Moderator%1})
meth public void resign(int)
meth public void roll(dev.dice.core.Dice)
meth public void step()
meth public void takeOver()
meth public {dev.dice.core.Moderator%0} state()
meth public {dev.dice.core.Moderator%1} computerMove()
supr java.lang.Object
hfds declarations,listeners,loaded,moves,players,roller,state,streams,telling,turns

CLSS public abstract interface dev.dice.core.OfferingState<%0 extends java.lang.Object>
meth public abstract java.util.Optional<dev.dice.core.Takeover> offer()
meth public abstract {dev.dice.core.OfferingState%0} takeOver()

CLSS public final !enum dev.dice.core.Phase
fld public final static dev.dice.core.Phase MOVE
fld public final static dev.dice.core.Phase OVER
fld public final static dev.dice.core.Phase ROLL
meth public static dev.dice.core.Phase valueOf(java.lang.String)
meth public static dev.dice.core.Phase[] values()
supr java.lang.Enum<dev.dice.core.Phase>

CLSS public final dev.dice.core.Player<%0 extends java.lang.Object, %1 extends java.lang.Object>
fld public final static java.lang.String HUMAN = "human"
meth public boolean isHuman()
meth public dev.dice.core.Player<{dev.dice.core.Player%0},{dev.dice.core.Player%1}> withName(java.lang.String)
meth public java.lang.String name()
meth public java.lang.String strategyId()
meth public java.lang.String toString()
meth public static <%0 extends java.lang.Object, %1 extends java.lang.Object> dev.dice.core.Player<{%%0},{%%1}> human(java.lang.String)
meth public static <%0 extends java.lang.Object, %1 extends java.lang.Object> dev.dice.core.Player<{%%0},{%%1}> of(java.lang.String,dev.dice.core.Strategy<{%%0},{%%1}>)
meth public static <%0 extends java.lang.Object, %1 extends java.lang.Object> dev.dice.core.Player<{%%0},{%%1}> of(java.lang.String,java.lang.String,dev.dice.core.Strategy<{%%0},{%%1}>)
supr java.lang.Object
hfds MAX_NAME,name,strategy,strategyId

CLSS public abstract interface dev.dice.core.Refusal
innr public final static AgainstRule
innr public final static DiceOutOfRange
innr public final static IdleDice
innr public final static NoMove
innr public final static NoOffer
innr public final static NoSuchDie
innr public final static NoSuchFace
innr public final static NoSuchTotal
innr public final static NotDue
innr public final static NotInRoll
innr public final static NotLinedUp
innr public final static NothingKept
innr public final static Other
innr public final static PickNotPositive
innr public final static SidesOutOfRange
innr public final static StaleStep
innr public final static WrongDiceCount
innr public final static WrongDie

CLSS public final static dev.dice.core.Refusal$AgainstRule
 outer dev.dice.core.Refusal
cons public init(dev.dice.core.Setting<?>,int,int,java.lang.String)
intf dev.dice.core.Refusal
meth public dev.dice.core.Setting<?> rule()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int limit()
meth public int points()
meth public java.lang.String reason()
supr java.lang.Record
hfds limit,points,reason,rule

CLSS public final static dev.dice.core.Refusal$DiceOutOfRange
 outer dev.dice.core.Refusal
cons public init(long,int)
intf dev.dice.core.Refusal
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int most()
meth public long number()
supr java.lang.Record
hfds most,number

CLSS public final static dev.dice.core.Refusal$IdleDice
 outer dev.dice.core.Refusal
cons public init(dev.dice.core.Dice)
intf dev.dice.core.Refusal
meth public dev.dice.core.Dice dice()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
supr java.lang.Record
hfds dice

CLSS public final static dev.dice.core.Refusal$NoMove
 outer dev.dice.core.Refusal
cons public init(java.lang.String)
intf dev.dice.core.Refusal
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public java.lang.String player()
supr java.lang.Record
hfds player

CLSS public final static dev.dice.core.Refusal$NoOffer
 outer dev.dice.core.Refusal
cons public init()
intf dev.dice.core.Refusal
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
supr java.lang.Record

CLSS public final static dev.dice.core.Refusal$NoSuchDie
 outer dev.dice.core.Refusal
cons public init(int)
intf dev.dice.core.Refusal
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int diceInPlay()
supr java.lang.Record
hfds diceInPlay

CLSS public final static dev.dice.core.Refusal$NoSuchFace
 outer dev.dice.core.Refusal
cons public init(dev.dice.core.Dice,int,java.lang.String)
intf dev.dice.core.Refusal
meth public dev.dice.core.Dice roll()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int position()
meth public java.lang.String die()
supr java.lang.Record
hfds die,position,roll

CLSS public final static dev.dice.core.Refusal$NoSuchTotal
 outer dev.dice.core.Refusal
cons public init(int,int)
intf dev.dice.core.Refusal
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int step()
meth public int total()
supr java.lang.Record
hfds step,total

CLSS public final static dev.dice.core.Refusal$NotDue
 outer dev.dice.core.Refusal
cons public init(dev.dice.core.Phase)
intf dev.dice.core.Refusal
meth public dev.dice.core.Phase phase()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
supr java.lang.Record
hfds phase

CLSS public final static dev.dice.core.Refusal$NotInRoll
 outer dev.dice.core.Refusal
cons public init(dev.dice.core.Dice,int)
intf dev.dice.core.Refusal
meth public dev.dice.core.Dice roll()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int face()
supr java.lang.Record
hfds face,roll

CLSS public final static dev.dice.core.Refusal$NotLinedUp
 outer dev.dice.core.Refusal
cons public init(dev.dice.core.Dice,java.lang.String)
intf dev.dice.core.Refusal
meth public dev.dice.core.Dice roll()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public java.lang.String typed()
supr java.lang.Record
hfds roll,typed

CLSS public final static dev.dice.core.Refusal$NothingKept
 outer dev.dice.core.Refusal
cons public init()
intf dev.dice.core.Refusal
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
supr java.lang.Record

CLSS public final static dev.dice.core.Refusal$Other
 outer dev.dice.core.Refusal
cons public init(java.lang.String)
intf dev.dice.core.Refusal
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public java.lang.String reason()
supr java.lang.Record
hfds reason

CLSS public final static dev.dice.core.Refusal$PickNotPositive
 outer dev.dice.core.Refusal
cons public init(int)
intf dev.dice.core.Refusal
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int number()
supr java.lang.Record
hfds number

CLSS public final static dev.dice.core.Refusal$SidesOutOfRange
 outer dev.dice.core.Refusal
cons public init(long,int)
intf dev.dice.core.Refusal
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int most()
meth public long number()
supr java.lang.Record
hfds most,number

CLSS public final static dev.dice.core.Refusal$StaleStep
 outer dev.dice.core.Refusal
cons public init(long,long)
intf dev.dice.core.Refusal
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public long current()
meth public long sent()
supr java.lang.Record
hfds current,sent

CLSS public final static dev.dice.core.Refusal$WrongDiceCount
 outer dev.dice.core.Refusal
cons public init(int,int)
intf dev.dice.core.Refusal
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int due()
meth public int rolled()
supr java.lang.Record
hfds due,rolled

CLSS public final static dev.dice.core.Refusal$WrongDie
 outer dev.dice.core.Refusal
cons public init(dev.dice.core.Die,dev.dice.core.Die)
intf dev.dice.core.Refusal
meth public dev.dice.core.Die due()
meth public dev.dice.core.Die rolled()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
supr java.lang.Record
hfds due,rolled

CLSS public abstract interface dev.dice.core.Roller
 anno 0 java.lang.FunctionalInterface()
meth public abstract dev.dice.core.Dice roll(int,dev.dice.core.Die)

CLSS public abstract interface dev.dice.core.Rules<%0 extends dev.dice.core.GameState<{dev.dice.core.Rules%0},{dev.dice.core.Rules%1}>, %1 extends java.lang.Object>
meth public abstract !varargs {dev.dice.core.Rules%0} position(int[])
meth public abstract <%0 extends java.lang.Object> dev.dice.core.Rules<{dev.dice.core.Rules%0},{dev.dice.core.Rules%1}> with(dev.dice.core.Setting<{%%0}>,{%%0})
meth public abstract dev.dice.core.Game game()
meth public abstract dev.dice.core.Rules<{dev.dice.core.Rules%0},{dev.dice.core.Rules%1}> with(dev.dice.core.Settings)
meth public abstract dev.dice.core.Settings settings()
meth public abstract int maxPlayers()
meth public abstract int target()
meth public abstract java.util.List<dev.dice.core.Announcement> announce(dev.dice.core.Event<{dev.dice.core.Rules%0},{dev.dice.core.Rules%1}>)
meth public abstract java.util.List<java.lang.String> explain()
meth public abstract {dev.dice.core.Rules%0} start(int)

CLSS public final dev.dice.core.ScriptedDice
cons public !varargs init(java.lang.String[])
intf dev.dice.core.Roller
meth public dev.dice.core.Dice roll(int,dev.dice.core.Die)
meth public int remaining()
supr java.lang.Object
hfds next,rolls

CLSS public abstract interface dev.dice.core.Setting<%0 extends java.lang.Object>
meth public abstract java.lang.String key()
meth public abstract java.lang.String meaning()
meth public abstract {dev.dice.core.Setting%0} parse(java.lang.String)

CLSS public abstract interface dev.dice.core.Settings
meth public abstract <%0 extends java.lang.Object> dev.dice.core.Settings with(dev.dice.core.Setting<{%%0}>,{%%0})
meth public abstract <%0 extends java.lang.Object> {%%0} get(dev.dice.core.Setting<{%%0}>)
meth public abstract dev.dice.core.Setting<?> named(java.lang.String)
meth public abstract dev.dice.core.Settings with(java.lang.String,java.lang.String)
meth public abstract java.util.List<dev.dice.core.Setting<?>> list()

CLSS public final dev.dice.core.SplitMix64
cons public init(long)
intf dev.dice.core.Chance
meth public int below(int)
meth public long nextLong()
meth public static long derive(long,long)
supr java.lang.Object
hfds DRAW_BITS,FIRST_MIX,FIRST_SHIFT,GAMMA,LAST_SHIFT,LOW_BITS,SECOND_MIX,SECOND_SHIFT,state,unmixed

CLSS public abstract interface dev.dice.core.Strategy<%0 extends java.lang.Object, %1 extends java.lang.Object>
 anno 0 java.lang.FunctionalInterface()
meth public abstract {dev.dice.core.Strategy%1} choose({dev.dice.core.Strategy%0},dev.dice.core.Chance)

CLSS public abstract interface dev.dice.core.StrategyProvider<%0 extends java.lang.Object, %1 extends java.lang.Object, %2 extends java.lang.Object>
meth public abstract dev.dice.core.Strategy<{dev.dice.core.StrategyProvider%1},{dev.dice.core.StrategyProvider%2}> create({dev.dice.core.StrategyProvider%0})
meth public abstract java.lang.String id()

CLSS public final dev.dice.core.Takeover
cons public init(int,int)
fld public final static java.lang.String FRESH = "fresh"
fld public final static java.lang.String TAKE = "take"
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int dice()
meth public int points()
supr java.lang.Record
hfds dice,points

CLSS public abstract interface dev.dice.core.TakeoverStrategy<%0 extends java.lang.Object, %1 extends java.lang.Object>
intf dev.dice.core.Strategy<{dev.dice.core.TakeoverStrategy%0},{dev.dice.core.TakeoverStrategy%1}>
meth public abstract boolean takesOver({dev.dice.core.TakeoverStrategy%0},dev.dice.core.Chance)

CLSS public final dev.dice.core.greed.Combination
cons public init(java.lang.String,dev.dice.core.Dice,int)
meth public dev.dice.core.Dice dice()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public int points()
meth public java.lang.String name()
meth public java.lang.String toString()
supr java.lang.Record
hfds dice,name,points

CLSS public final dev.dice.core.greed.DistinctRoll
cons public init(dev.dice.core.Dice,int)
meth public dev.dice.core.Dice dice()
meth public double chance()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int ways()
meth public static java.util.List<dev.dice.core.greed.DistinctRoll> all(int)
supr java.lang.Record
hfds dice,ways

CLSS public final !enum dev.dice.core.greed.Ending
fld public final static dev.dice.core.greed.Ending EQUAL_TURNS
fld public final static dev.dice.core.greed.Ending FINAL_ROUND
fld public final static dev.dice.core.greed.Ending IMMEDIATE
meth public java.lang.String toString()
meth public static dev.dice.core.greed.Ending valueOf(java.lang.String)
meth public static dev.dice.core.greed.Ending[] values()
supr java.lang.Enum<dev.dice.core.greed.Ending>

CLSS public final !enum dev.dice.core.greed.FourPlus
fld public final static dev.dice.core.greed.FourPlus ADD
fld public final static dev.dice.core.greed.FourPlus DOUBLE
fld public final static dev.dice.core.greed.FourPlus FIXED
fld public final static dev.dice.core.greed.FourPlus NONE
meth public java.lang.String toString()
meth public static dev.dice.core.greed.FourPlus valueOf(java.lang.String)
meth public static dev.dice.core.greed.FourPlus[] values()
supr java.lang.Enum<dev.dice.core.greed.FourPlus>
hfds FIXED_STEP

CLSS public final dev.dice.core.greed.GreedMove
cons public init(dev.dice.core.greed.Keep,dev.dice.core.greed.GreedMove$Then)
innr public final static !enum Then
meth public boolean banks()
meth public boolean equals(java.lang.Object)
meth public dev.dice.core.greed.GreedMove$Then then()
meth public dev.dice.core.greed.Keep keep()
meth public int hashCode()
meth public java.lang.String toString()
supr java.lang.Record
hfds keep,then

CLSS public final static !enum dev.dice.core.greed.GreedMove$Then
 outer dev.dice.core.greed.GreedMove
fld public final static dev.dice.core.greed.GreedMove$Then BANK
fld public final static dev.dice.core.greed.GreedMove$Then ROLL
meth public java.lang.String toString()
meth public static dev.dice.core.greed.GreedMove$Then valueOf(java.lang.String)
meth public static dev.dice.core.greed.GreedMove$Then[] values()
supr java.lang.Enum<dev.dice.core.greed.GreedMove$Then>

CLSS public abstract interface dev.dice.core.greed.GreedProvider
intf dev.dice.core.StrategyProvider<dev.dice.core.greed.GreedRules,dev.dice.core.greed.GreedState,dev.dice.core.greed.GreedMove>

CLSS public final dev.dice.core.greed.GreedRules
intf dev.dice.core.FactSource<dev.dice.core.greed.GreedState,dev.dice.core.greed.GreedMove>
intf dev.dice.core.Rules<dev.dice.core.greed.GreedState,dev.dice.core.greed.GreedMove>
meth public !varargs dev.dice.core.greed.GreedState position(int[])
meth public !varargs dev.dice.core.greed.GreedState positionInRound(int,int,int[])
meth public <%0 extends java.lang.Object> dev.dice.core.greed.GreedRules with(dev.dice.core.Setting<{%%0}>,{%%0})
meth public boolean countsBusts()
meth public boolean equals(java.lang.Object)
meth public boolean hasLoadedDice()
meth public boolean morePointsCanHurt()
meth public boolean offersTakeovers()
meth public boolean roundOrderMatters()
meth public dev.dice.core.Game game()
meth public dev.dice.core.Settings settings()
meth public dev.dice.core.greed.Ending ending()
meth public dev.dice.core.greed.GreedRules with(dev.dice.core.Settings)
meth public dev.dice.core.greed.GreedState start(int)
meth public dev.dice.core.greed.GreedState start(int,int)
meth public dev.dice.core.greed.HotDice hotDice()
meth public dev.dice.core.greed.Loadout loadout(int)
meth public dev.dice.core.greed.Scoring scoring()
meth public dev.dice.core.greed.Turn firstTurn(int)
meth public dev.dice.core.greed.Turn laterTurn(int,int)
meth public int afterThirdBust(int)
meth public int bustPenalty()
meth public int dice()
meth public int firstThrow()
meth public int hashCode()
meth public int leastBank(boolean)
meth public int leastBank(int,boolean)
meth public int maxPlayers()
meth public int minPlayers()
meth public int mostTotal(int)
meth public int pointStep()
meth public int rounds()
meth public int target()
meth public java.lang.String toString()
meth public java.util.List<dev.dice.core.Announcement> announce(dev.dice.core.Event<dev.dice.core.greed.GreedState,dev.dice.core.greed.GreedMove>)
meth public java.util.List<dev.dice.core.Fact> facts(dev.dice.core.Event<dev.dice.core.greed.GreedState,dev.dice.core.greed.GreedMove>)
meth public java.util.List<java.lang.String> explain()
meth public java.util.List<java.lang.String> explainPlay()
supr java.lang.Object
hfds MAX_PLAYERS,MAX_STEPS,dice,firstTurns,hands,inForce,loaded,loadouts,pointStep,rounds,scoring,settings,target

CLSS public final dev.dice.core.greed.GreedSettings
fld public final static dev.dice.core.Setting<dev.dice.core.greed.Ending> ENDING
fld public final static dev.dice.core.Setting<dev.dice.core.greed.FourPlus> FOUR_PLUS
fld public final static dev.dice.core.Setting<dev.dice.core.greed.HotDice> HOT_DICE
fld public final static dev.dice.core.Setting<dev.dice.core.greed.Keeping> KEEP
fld public final static dev.dice.core.Setting<dev.dice.core.greed.Loadout> LOADOUT
fld public final static dev.dice.core.Setting<dev.dice.core.greed.Overshoot> OVERSHOOT
fld public final static dev.dice.core.Setting<dev.dice.core.greed.Pits> PITS
fld public final static dev.dice.core.Setting<dev.dice.core.greed.Toggle> CONFIRM
fld public final static dev.dice.core.Setting<dev.dice.core.greed.Toggle> EXTEND
fld public final static dev.dice.core.Setting<dev.dice.core.greed.Toggle> FLOOR
fld public final static dev.dice.core.Setting<dev.dice.core.greed.Toggle> PIGGYBACK
fld public final static dev.dice.core.Setting<dev.dice.core.greed.Toggle> WIPE
fld public final static dev.dice.core.Setting<java.lang.Integer> BUST_PENALTY
fld public final static dev.dice.core.Setting<java.lang.Integer> DICE
fld public final static dev.dice.core.Setting<java.lang.Integer> FIRST_THROW
fld public final static dev.dice.core.Setting<java.lang.Integer> FOUR_AND_PAIR
fld public final static dev.dice.core.Setting<java.lang.Integer> HIGH_STRAIGHT
fld public final static dev.dice.core.Setting<java.lang.Integer> LOW_STRAIGHT
fld public final static dev.dice.core.Setting<java.lang.Integer> MINIMUM_BANK
fld public final static dev.dice.core.Setting<java.lang.Integer> NOTHING
fld public final static dev.dice.core.Setting<java.lang.Integer> OPENING
fld public final static dev.dice.core.Setting<java.lang.Integer> ROUNDS
fld public final static dev.dice.core.Setting<java.lang.Integer> STRAIGHT
fld public final static dev.dice.core.Setting<java.lang.Integer> TARGET
fld public final static dev.dice.core.Setting<java.lang.Integer> THREE_PAIRS
fld public final static dev.dice.core.Setting<java.lang.Integer> TRIPLE_ONES
fld public final static dev.dice.core.Setting<java.lang.Integer> TWO_TRIPLES
fld public final static int POINT_STEP = 50
 anno 0 java.lang.Deprecated(boolean forRemoval=false, java.lang.String since="")
meth public static dev.dice.core.Setting<dev.dice.core.greed.Loadout> loadout(int)
meth public static dev.dice.core.Setting<dev.dice.core.greed.PatternWorth> pattern(java.lang.String)
meth public static java.util.List<dev.dice.core.Setting<dev.dice.core.greed.PatternWorth>> patterns(dev.dice.core.Settings)
supr java.lang.Object
hfds BASIC,FEWEST_DICE,LEAST_TRIPLE_ONES,MAX_TARGET,PATTERNS,USUAL_TARGET,USUAL_TRIPLE_ONES

CLSS public final dev.dice.core.greed.GreedState
intf dev.dice.core.GameState<dev.dice.core.greed.GreedState,dev.dice.core.greed.GreedMove>
intf dev.dice.core.LeavingState<dev.dice.core.greed.GreedState>
intf dev.dice.core.LoadedDiceState
intf dev.dice.core.OfferingState<dev.dice.core.greed.GreedState>
meth public !varargs dev.dice.core.greed.GreedState withBusts(int[])
meth public !varargs dev.dice.core.greed.GreedState withDiceInHand(int[])
meth public boolean equals(java.lang.Object)
meth public boolean hasLeft(int)
meth public boolean hasLoadedDice()
meth public boolean hasOpened(int)
meth public boolean isBetweenTurns()
meth public boolean isBust(dev.dice.core.Dice)
meth public boolean isFinalRound()
meth public boolean mayBank(dev.dice.core.greed.Keep)
meth public dev.dice.core.Dice draw(dev.dice.core.Chance)
meth public dev.dice.core.Dice markJokers(dev.dice.core.Dice)
meth public dev.dice.core.Die die()
meth public dev.dice.core.Phase phase()
meth public dev.dice.core.greed.GreedMove parseMove(java.lang.String)
meth public dev.dice.core.greed.GreedRules rules()
meth public dev.dice.core.greed.GreedState afterBank(int,int)
meth public dev.dice.core.greed.GreedState afterBust()
meth public dev.dice.core.greed.GreedState afterLeaving(int)
meth public dev.dice.core.greed.GreedState play(dev.dice.core.greed.GreedMove)
meth public dev.dice.core.greed.GreedState roll(dev.dice.core.Dice)
meth public dev.dice.core.greed.GreedState takeOver()
meth public dev.dice.core.greed.GreedState withGroup(dev.dice.core.Dice)
meth public dev.dice.core.greed.GreedState withOffer(dev.dice.core.Takeover)
meth public dev.dice.core.greed.GreedState withTurn(int,int)
meth public dev.dice.core.greed.GreedState withoutLeavers()
meth public dev.dice.core.greed.Turn turn()
meth public int bestOpponentScore()
meth public int busts(int)
meth public int diceToRoll()
meth public int hashCode()
meth public int leastBank()
meth public int mostTotal()
meth public int placeInRound(int)
meth public int players()
meth public int round()
meth public int score(int)
meth public int seat()
meth public int winner()
meth public java.lang.String notation(dev.dice.core.greed.GreedMove)
meth public java.lang.String positionText()
meth public java.lang.String toString()
meth public java.util.List<dev.dice.core.greed.GreedMove> distinctMoves()
meth public java.util.List<dev.dice.core.greed.GreedMove> legalMoves()
meth public java.util.Optional<dev.dice.core.Refusal> whyIllegal(dev.dice.core.greed.GreedMove)
meth public java.util.Optional<dev.dice.core.Refusal> whyNotBank(int)
meth public java.util.Optional<dev.dice.core.Takeover> offer()
meth public java.util.Optional<dev.dice.core.greed.Keep> bestBank()
meth public java.util.Optional<java.lang.String> refusal(dev.dice.core.greed.GreedMove)
meth public static dev.dice.core.greed.GreedState parse(java.lang.String)
supr java.lang.Object
hfds offered,standings,turn

CLSS public final !enum dev.dice.core.greed.HotDice
fld public final static dev.dice.core.greed.HotDice FORCED
fld public final static dev.dice.core.greed.HotDice OPTIONAL
fld public final static dev.dice.core.greed.HotDice STRICT
meth public java.lang.String toString()
meth public static dev.dice.core.greed.HotDice valueOf(java.lang.String)
meth public static dev.dice.core.greed.HotDice[] values()
supr java.lang.Enum<dev.dice.core.greed.HotDice>

CLSS public final dev.dice.core.greed.Keep
meth public !varargs static dev.dice.core.greed.Keep at(int[])
meth public boolean contains(int)
meth public boolean equals(java.lang.Object)
meth public dev.dice.core.Dice from(dev.dice.core.Dice)
meth public dev.dice.core.greed.GreedMove andBank()
meth public dev.dice.core.greed.GreedMove andRoll()
meth public dev.dice.core.greed.Keep toggle(int)
meth public int hashCode()
meth public int size()
meth public java.lang.String toString()
meth public static dev.dice.core.greed.Keep of(dev.dice.core.Dice,dev.dice.core.Dice)
supr java.lang.Object
hfds ALL,bank,bits,roll

CLSS public final !enum dev.dice.core.greed.Keeping
fld public final static dev.dice.core.greed.Keeping ALL
fld public final static dev.dice.core.greed.Keeping ANY
meth public java.lang.String toString()
meth public static dev.dice.core.greed.Keeping valueOf(java.lang.String)
meth public static dev.dice.core.greed.Keeping[] values()
supr java.lang.Enum<dev.dice.core.greed.Keeping>

CLSS public final dev.dice.core.greed.KnownDie
cons public init(dev.dice.core.greed.LoadedDie,java.lang.String,java.util.List<java.lang.Integer>,java.util.List<dev.dice.core.greed.LoadedDie>)
meth public dev.dice.core.greed.LoadedDie die()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public java.lang.String title()
meth public java.util.List<dev.dice.core.greed.LoadedDie> alternatives()
meth public java.util.List<java.lang.Integer> games()
meth public static java.util.List<dev.dice.core.greed.KnownDie> all()
supr java.lang.Record
hfds CATALOGUE,alternatives,catalogue,die,games,title

CLSS public final dev.dice.core.greed.LoadedDie
fld public final static dev.dice.core.greed.LoadedDie FAIR
meth public boolean equals(java.lang.Object)
meth public boolean isFair()
meth public double chance(int)
meth public int hashCode()
meth public int joker()
meth public int weight(int)
meth public java.lang.String name()
meth public java.lang.String toString()
meth public static dev.dice.core.greed.LoadedDie parse(java.lang.String)
supr java.lang.Object
hfds MAX_WEIGHT,joker,name,totalWeight,weights

CLSS public final dev.dice.core.greed.Loadout
fld public final static dev.dice.core.greed.Loadout OFF
meth public boolean equals(java.lang.Object)
meth public boolean isFair()
meth public dev.dice.core.greed.LoadedDie die(int)
meth public int hashCode()
meth public java.lang.String names()
meth public java.lang.String toString()
meth public static dev.dice.core.greed.Loadout of(java.util.List<dev.dice.core.greed.LoadedDie>)
meth public static dev.dice.core.greed.Loadout parse(java.lang.String)
meth public static java.util.List<dev.dice.core.greed.LoadedDie> parseDice(java.lang.String,int)
supr java.lang.Object
hfds MAX_LENGTH,OFF_WORD,TIMES,dice

CLSS public final !enum dev.dice.core.greed.Overshoot
fld public final static dev.dice.core.greed.Overshoot ALLOW
fld public final static dev.dice.core.greed.Overshoot BUST
meth public java.lang.String toString()
meth public static dev.dice.core.greed.Overshoot valueOf(java.lang.String)
meth public static dev.dice.core.greed.Overshoot[] values()
supr java.lang.Enum<dev.dice.core.greed.Overshoot>

CLSS public final dev.dice.core.greed.PadState
fld public final static int MAX_PLAYERS = 12
meth public boolean equals(java.lang.Object)
meth public boolean hasLeft(int)
meth public boolean isOver()
meth public dev.dice.core.greed.GreedState position()
meth public dev.dice.core.greed.PadState afterBank(int)
meth public dev.dice.core.greed.PadState afterBust()
meth public dev.dice.core.greed.PadState afterJoining()
meth public dev.dice.core.greed.PadState afterLeaving(int)
meth public dev.dice.core.greed.PadState afterReturning(int)
meth public dev.dice.core.greed.PadState afterSkip()
meth public dev.dice.core.greed.PadState afterWinningRoll()
meth public int hashCode()
meth public int players()
meth public int score(int)
meth public int seat()
meth public java.lang.String toString()
meth public java.util.Optional<dev.dice.core.Fact> newsSince(dev.dice.core.greed.PadState)
meth public java.util.Optional<dev.dice.core.Refusal> whyNotBank(int)
meth public static dev.dice.core.greed.PadState start(dev.dice.core.greed.GreedRules,int)
supr java.lang.Object
hfds game

CLSS public final dev.dice.core.greed.PatternWorth
cons public init(dev.dice.core.greed.PatternWorth$Kind,int)
fld public final static dev.dice.core.greed.PatternWorth OFF
fld public final static dev.dice.core.greed.PatternWorth USUAL
fld public final static dev.dice.core.greed.PatternWorth WIN
innr public final static !enum Kind
meth public dev.dice.core.greed.PatternWorth$Kind kind()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public int number()
meth public java.lang.String toString()
meth public static dev.dice.core.greed.PatternWorth parse(java.lang.String)
supr java.lang.Record
hfds AT_LEAST,FACE,MAX_FACTOR,TRIPLE,kind,number

CLSS public final static !enum dev.dice.core.greed.PatternWorth$Kind
 outer dev.dice.core.greed.PatternWorth
fld public final static dev.dice.core.greed.PatternWorth$Kind AT_LEAST
fld public final static dev.dice.core.greed.PatternWorth$Kind OFF
fld public final static dev.dice.core.greed.PatternWorth$Kind POINTS
fld public final static dev.dice.core.greed.PatternWorth$Kind TIMES_FACE
fld public final static dev.dice.core.greed.PatternWorth$Kind TIMES_TRIPLE
fld public final static dev.dice.core.greed.PatternWorth$Kind TRIPLE_PLUS
fld public final static dev.dice.core.greed.PatternWorth$Kind USUAL
fld public final static dev.dice.core.greed.PatternWorth$Kind WIN
meth public static dev.dice.core.greed.PatternWorth$Kind valueOf(java.lang.String)
meth public static dev.dice.core.greed.PatternWorth$Kind[] values()
supr java.lang.Enum<dev.dice.core.greed.PatternWorth$Kind>

CLSS public final dev.dice.core.greed.Pits
fld public final static dev.dice.core.greed.Pits NONE
meth public boolean equals(java.lang.Object)
meth public int endAround(int)
meth public int hashCode()
meth public java.lang.String toString()
meth public static dev.dice.core.greed.Pits parse(java.lang.String)
supr java.lang.Object
hfds HIGHEST,MAX_LENGTH,MAX_PITS,SEPARATORS,bounds

CLSS public final dev.dice.core.greed.PossibleRolls
meth public dev.dice.core.Dice dice(int)
meth public double chance(int)
meth public double weight(int)
meth public int size()
meth public static dev.dice.core.greed.PossibleRolls of(dev.dice.core.greed.Turn)
supr java.lang.Object
hfds dice,kinds,size,totalWeight
hcls Kind

CLSS public final !enum dev.dice.core.greed.Preset
fld public final static dev.dice.core.greed.Preset BASIC
fld public final static dev.dice.core.greed.Preset CINQ_MILLE
fld public final static dev.dice.core.greed.Preset FACEBOOK
fld public final static dev.dice.core.greed.Preset FARKLE
fld public final static dev.dice.core.greed.Preset FARKLE_TEN
fld public final static dev.dice.core.greed.Preset FIVE_DICE
fld public final static dev.dice.core.greed.Preset GREED
fld public final static dev.dice.core.greed.Preset GREED_300
fld public final static dev.dice.core.greed.Preset KINGDOM_COME
fld public final static dev.dice.core.greed.Preset KOANS
fld public final static dev.dice.core.greed.Preset RUSSIAN_FIVE_DICE
fld public final static dev.dice.core.greed.Preset TIOTUSEN
fld public final static dev.dice.core.greed.Preset TITUSEN
fld public final static dev.dice.core.greed.Preset VIJFDUIZENDEN
fld public final static dev.dice.core.greed.Preset ZEHNTAUSEND
fld public final static dev.dice.core.greed.Preset ZILCH
fld public final static dev.dice.core.greed.Preset ZONK
innr public final static !enum Family
meth public dev.dice.core.Settings settings()
meth public dev.dice.core.greed.GreedRules rules()
meth public dev.dice.core.greed.Preset$Family family()
meth public java.lang.String description()
meth public java.lang.String source()
meth public java.lang.String toString()
meth public static dev.dice.core.greed.Preset named(java.lang.String)
meth public static dev.dice.core.greed.Preset valueOf(java.lang.String)
meth public static dev.dice.core.greed.Preset[] values()
meth public static java.util.Optional<dev.dice.core.greed.Preset> matching(dev.dice.core.greed.GreedRules)
supr java.lang.Enum<dev.dice.core.greed.Preset>
hfds changes,description,family,rules,settings,source

CLSS public final static !enum dev.dice.core.greed.Preset$Family
 outer dev.dice.core.greed.Preset
fld public final static dev.dice.core.greed.Preset$Family BY_COUNTRY
fld public final static dev.dice.core.greed.Preset$Family CLASSIC
fld public final static dev.dice.core.greed.Preset$Family ON_SCREEN
meth public static dev.dice.core.greed.Preset$Family valueOf(java.lang.String)
meth public static dev.dice.core.greed.Preset$Family[] values()
supr java.lang.Enum<dev.dice.core.greed.Preset$Family>

CLSS public final dev.dice.core.greed.Score
cons public init(int,java.util.List<dev.dice.core.greed.Combination>)
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public int points()
meth public java.lang.String toString()
meth public java.util.List<dev.dice.core.greed.Combination> combinations()
supr java.lang.Record
hfds combinations,points

CLSS public final dev.dice.core.greed.Scoring
meth public boolean wins(dev.dice.core.Dice)
meth public dev.dice.core.greed.Score best(dev.dice.core.Dice)
meth public int worthOfKeep(dev.dice.core.Dice)
meth public java.util.List<dev.dice.core.greed.Combination> combinations()
meth public java.util.List<dev.dice.core.greed.Combination> winningRolls()
meth public java.util.List<dev.dice.core.greed.Keep> keeps(dev.dice.core.Dice)
supr java.lang.Object
hfds best,bestWorth,combinations,dice,inner,lead,rest,richest,scoringFaces,takesAll,winning,wins,withJokers,worth

CLSS public final !enum dev.dice.core.greed.Toggle
fld public final static dev.dice.core.greed.Toggle OFF
fld public final static dev.dice.core.greed.Toggle ON
meth public java.lang.String toString()
meth public static dev.dice.core.greed.Toggle valueOf(java.lang.String)
meth public static dev.dice.core.greed.Toggle[] values()
supr java.lang.Enum<dev.dice.core.greed.Toggle>

CLSS public final dev.dice.core.greed.Turn
meth public boolean equals(java.lang.Object)
meth public boolean hasRoll()
meth public boolean isBankable(dev.dice.core.greed.Keep)
meth public boolean isHotDice(dev.dice.core.greed.Keep)
meth public boolean isLoaded()
meth public dev.dice.core.Dice group()
meth public dev.dice.core.Dice roll()
meth public dev.dice.core.greed.Keep bestKeep()
meth public dev.dice.core.greed.LoadedDie die(int)
meth public dev.dice.core.greed.Turn after(dev.dice.core.Dice)
meth public dev.dice.core.greed.Turn after(dev.dice.core.greed.Keep)
meth public int dice()
meth public int diceAfter(dev.dice.core.greed.Keep)
meth public int hand()
meth public int handAfter(dev.dice.core.greed.Keep)
meth public int hashCode()
meth public int placeInLoadout(int)
meth public int points()
meth public int pointsWith(dev.dice.core.greed.Keep)
meth public int worth(dev.dice.core.greed.Keep)
meth public java.lang.String toString()
meth public java.util.List<dev.dice.core.greed.Keep> legalKeeps()
supr java.lang.Object
hfds DICE_BITS,DICE_MASK,GROUP_MASK,HANDS,HAND_SHIFT,MAX_POINTS,SEAT_SHIFT,bestBits,bestWorth,ceiling,inPlay,points,roll,rules

CLSS abstract interface dev.dice.core.greed.package-info

CLSS public abstract interface dev.dice.core.newdice.NewDiceProvider
intf dev.dice.core.StrategyProvider<dev.dice.core.newdice.NewDiceRules,dev.dice.core.newdice.NewDiceState,dev.dice.core.newdice.Pick>

CLSS public final dev.dice.core.newdice.NewDiceRules
fld public final static dev.dice.core.newdice.NewDiceRules STANDARD
intf dev.dice.core.FactSource<dev.dice.core.newdice.NewDiceState,dev.dice.core.newdice.Pick>
intf dev.dice.core.Rules<dev.dice.core.newdice.NewDiceState,dev.dice.core.newdice.Pick>
meth public !varargs dev.dice.core.newdice.NewDiceState position(int[])
meth public <%0 extends java.lang.Object> dev.dice.core.newdice.NewDiceRules with(dev.dice.core.Setting<{%%0}>,{%%0})
meth public boolean equals(java.lang.Object)
meth public dev.dice.core.Game game()
meth public dev.dice.core.Settings settings()
meth public dev.dice.core.newdice.NewDiceRules with(dev.dice.core.Settings)
meth public dev.dice.core.newdice.NewDiceState start(int)
meth public int hashCode()
meth public int maxDice()
meth public int maxPlayers()
meth public int maxSides()
meth public int target()
meth public java.lang.String toString()
meth public java.util.List<dev.dice.core.Announcement> announce(dev.dice.core.Event<dev.dice.core.newdice.NewDiceState,dev.dice.core.newdice.Pick>)
meth public java.util.List<dev.dice.core.Fact> facts(dev.dice.core.Event<dev.dice.core.newdice.NewDiceState,dev.dice.core.newdice.Pick>)
meth public java.util.List<java.lang.String> explain()
supr java.lang.Object
hfds maxDice,maxSides,settings,target

CLSS public final dev.dice.core.newdice.NewDiceSettings
fld public final static dev.dice.core.Setting<java.lang.Integer> MAX_DICE
fld public final static dev.dice.core.Setting<java.lang.Integer> MAX_SIDES
fld public final static dev.dice.core.Setting<java.lang.Integer> TARGET
supr java.lang.Object
hfds DICE_CEILING,SIDES_CEILING,STANDARD,TARGET_CEILING,USUAL_TARGET

CLSS public final dev.dice.core.newdice.NewDiceState
intf dev.dice.core.GameState<dev.dice.core.newdice.NewDiceState,dev.dice.core.newdice.Pick>
intf dev.dice.core.LeavingState<dev.dice.core.newdice.NewDiceState>
meth public boolean equals(java.lang.Object)
meth public boolean hasLeft(int)
meth public boolean isBetweenTurns()
meth public boolean picksDice()
meth public dev.dice.core.Die die()
meth public dev.dice.core.Phase phase()
meth public dev.dice.core.newdice.NewDiceRules rules()
meth public dev.dice.core.newdice.NewDiceState afterLeaving(int)
meth public dev.dice.core.newdice.NewDiceState play(dev.dice.core.newdice.Pick)
meth public dev.dice.core.newdice.NewDiceState roll(dev.dice.core.Dice)
meth public dev.dice.core.newdice.Pick parseMove(java.lang.String)
meth public int diceToRoll()
meth public int hashCode()
meth public int maxPick()
meth public int minPick()
meth public int players()
meth public int score(int)
meth public int seat()
meth public int starter()
meth public int winner()
meth public java.lang.String notation(dev.dice.core.newdice.Pick)
meth public java.lang.String positionText()
meth public java.lang.String toString()
meth public java.util.List<dev.dice.core.newdice.Pick> legalMoves()
meth public java.util.Optional<dev.dice.core.Dice> firstRoll()
meth public java.util.Optional<dev.dice.core.Refusal> whyIllegal(dev.dice.core.newdice.Pick)
meth public java.util.Optional<java.lang.String> refusal(dev.dice.core.newdice.Pick)
meth public long round()
meth public static dev.dice.core.newdice.NewDiceState parse(java.lang.String)
supr java.lang.Object
hfds NOBODY,dice,die,firstRoll,leaver,round,rules,scores

CLSS public final dev.dice.core.newdice.Pick
cons public init(int)
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public int number()
meth public java.lang.String toString()
supr java.lang.Record
hfds number

CLSS public final dev.dice.core.newdice.Round
cons public init(dev.dice.core.Dice,dev.dice.core.Dice)
meth public dev.dice.core.Dice first()
meth public dev.dice.core.Dice second()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public int margin()
meth public java.lang.String toString()
meth public static int countingFace(dev.dice.core.Dice)
meth public static int worth(dev.dice.core.Dice)
supr java.lang.Record
hfds first,second

CLSS abstract interface dev.dice.core.newdice.package-info

CLSS abstract interface dev.dice.core.package-info

CLSS public final dev.dice.core.plain.PlainState
meth public static java.util.Map<java.lang.String,java.lang.Object> of(dev.dice.core.GameState<?,?>)
meth public static java.util.Map<java.lang.String,java.lang.Object> of(dev.dice.core.Settings)
supr java.lang.Object
hfds PROTOCOL

CLSS abstract interface dev.dice.core.plain.package-info

CLSS public final dev.dice.core.record.BadRecordException
meth public int line()
supr java.lang.IllegalArgumentException
hfds line,serialVersionUID

CLSS public final dev.dice.core.record.GameRecord<%0 extends dev.dice.core.GameState<{dev.dice.core.record.GameRecord%0},{dev.dice.core.record.GameRecord%1}>, %1 extends java.lang.Object>
meth public <%0 extends dev.dice.core.GameState<{%%0},{%%1}>, %1 extends java.lang.Object> dev.dice.core.record.GameRecord<{%%0},{%%1}> as(dev.dice.core.Rules<{%%0},{%%1}>)
meth public boolean equals(java.lang.Object)
meth public boolean followsSeed()
meth public dev.dice.core.Checkpoint<{dev.dice.core.record.GameRecord%0}> start()
meth public dev.dice.core.Rules<{dev.dice.core.record.GameRecord%0},{dev.dice.core.record.GameRecord%1}> rules()
meth public dev.dice.core.record.Rolls rolls()
meth public int hashCode()
meth public java.lang.String toString()
meth public java.util.List<dev.dice.core.record.Seat> seats()
meth public java.util.Optional<dev.dice.core.record.GameRecord<{dev.dice.core.record.GameRecord%0},{dev.dice.core.record.GameRecord%1}>> undo()
meth public long seed()
meth public static dev.dice.core.record.GameRecord<?,?> read(java.lang.String)
meth public void replay(dev.dice.core.Listener<{dev.dice.core.record.GameRecord%0},{dev.dice.core.record.GameRecord%1}>)
meth public {dev.dice.core.record.GameRecord%0} state()
supr java.lang.Object
hfds firstSeats,rolls,seats,seed,start,state,steps

CLSS public final dev.dice.core.record.Positions
meth public static dev.dice.core.GameState<?,?> read(java.lang.String)
meth public static java.lang.String write(dev.dice.core.GameState<?,?>)
supr java.lang.Object

CLSS public final dev.dice.core.record.Recorder<%0 extends dev.dice.core.GameState<{dev.dice.core.record.Recorder%0},{dev.dice.core.record.Recorder%1}>, %1 extends java.lang.Object>
cons public init(dev.dice.core.Rules<{dev.dice.core.record.Recorder%0},{dev.dice.core.record.Recorder%1}>,java.util.List<dev.dice.core.Player<{dev.dice.core.record.Recorder%0},{dev.dice.core.record.Recorder%1}>>,int,long,dev.dice.core.record.Rolls)
cons public init(dev.dice.core.Rules<{dev.dice.core.record.Recorder%0},{dev.dice.core.record.Recorder%1}>,java.util.List<dev.dice.core.Player<{dev.dice.core.record.Recorder%0},{dev.dice.core.record.Recorder%1}>>,long,dev.dice.core.record.Rolls)
meth public boolean awaitsRoll()
meth public dev.dice.core.Moderator<{dev.dice.core.record.Recorder%0},{dev.dice.core.record.Recorder%1}> game()
meth public dev.dice.core.record.GameRecord<{dev.dice.core.record.Recorder%0},{dev.dice.core.record.Recorder%1}> record()
meth public java.lang.String lastStepLines()
meth public static <%0 extends dev.dice.core.GameState<{%%0},{%%1}>, %1 extends java.lang.Object> dev.dice.core.record.Recorder<{%%0},{%%1}> resume(dev.dice.core.record.GameRecord<{%%0},{%%1}>,java.util.List<dev.dice.core.Player<{%%0},{%%1}>>)
meth public static <%0 extends dev.dice.core.GameState<{%%0},{%%1}>, %1 extends java.lang.Object> dev.dice.core.record.Recorder<{%%0},{%%1}> resume(dev.dice.core.record.GameRecord<{%%0},{%%1}>,java.util.List<dev.dice.core.Player<{%%0},{%%1}>>,dev.dice.core.Roller)
meth public static <%0 extends dev.dice.core.GameState<{%%0},{%%1}>, %1 extends java.lang.Object> dev.dice.core.record.Recorder<{%%0},{%%1}> withRoller(dev.dice.core.Rules<{%%0},{%%1}>,java.util.List<dev.dice.core.Player<{%%0},{%%1}>>,long,dev.dice.core.Roller)
meth public void forgetEarlierTurns()
supr java.lang.Object
hfds currentTurn,game,hasRoller,lastStepLines,previousTurn,rolls,seed,start,steps
hcls Mark,Scribe

CLSS public final !enum dev.dice.core.record.Rolls
fld public final static dev.dice.core.record.Rolls SEEDED
fld public final static dev.dice.core.record.Rolls TYPED
meth public java.lang.String toString()
meth public static dev.dice.core.record.Rolls valueOf(java.lang.String)
meth public static dev.dice.core.record.Rolls[] values()
supr java.lang.Enum<dev.dice.core.record.Rolls>

CLSS public final dev.dice.core.record.Seat
cons public init(java.lang.String,java.lang.String)
meth public boolean isHuman()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public java.lang.String name()
meth public java.lang.String strategyId()
supr java.lang.Record
hfds name,strategyId

CLSS abstract interface dev.dice.core.record.package-info

CLSS public abstract interface java.io.Serializable

CLSS public abstract interface java.lang.Comparable<%0 extends java.lang.Object>
meth public abstract int compareTo({java.lang.Comparable%0})

CLSS public abstract java.lang.Enum<%0 extends java.lang.Enum<{java.lang.Enum%0}>>
cons protected init(java.lang.String,int)
innr public final static EnumDesc
intf java.io.Serializable
intf java.lang.Comparable<{java.lang.Enum%0}>
intf java.lang.constant.Constable
meth protected final java.lang.Object clone() throws java.lang.CloneNotSupportedException
meth protected final void finalize()
meth public final boolean equals(java.lang.Object)
meth public final int compareTo({java.lang.Enum%0})
meth public final int hashCode()
meth public final int ordinal()
meth public final java.lang.Class<{java.lang.Enum%0}> getDeclaringClass()
meth public final java.lang.String name()
meth public final java.util.Optional<java.lang.Enum$EnumDesc<{java.lang.Enum%0}>> describeConstable()
meth public java.lang.String toString()
meth public static <%0 extends java.lang.Enum<{%%0}>> {%%0} valueOf(java.lang.Class<{%%0}>,java.lang.String)
supr java.lang.Object
hfds name,ordinal

CLSS public java.lang.Exception
cons protected init(java.lang.String,java.lang.Throwable,boolean,boolean)
cons public init()
cons public init(java.lang.String)
cons public init(java.lang.String,java.lang.Throwable)
cons public init(java.lang.Throwable)
supr java.lang.Throwable
hfds serialVersionUID

CLSS public abstract interface !annotation java.lang.FunctionalInterface
 anno 0 java.lang.annotation.Documented()
 anno 0 java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy value=RUNTIME)
 anno 0 java.lang.annotation.Target(java.lang.annotation.ElementType[] value=[TYPE])
intf java.lang.annotation.Annotation

CLSS public java.lang.IllegalArgumentException
cons public init()
cons public init(java.lang.String)
cons public init(java.lang.String,java.lang.Throwable)
cons public init(java.lang.Throwable)
supr java.lang.RuntimeException
hfds serialVersionUID

CLSS public java.lang.Object
cons public init()
meth protected java.lang.Object clone() throws java.lang.CloneNotSupportedException
meth protected void finalize() throws java.lang.Throwable
 anno 0 java.lang.Deprecated(boolean forRemoval=false, java.lang.String since="9")
meth public boolean equals(java.lang.Object)
meth public final java.lang.Class<?> getClass()
meth public final void notify()
meth public final void notifyAll()
meth public final void wait() throws java.lang.InterruptedException
meth public final void wait(long) throws java.lang.InterruptedException
meth public final void wait(long,int) throws java.lang.InterruptedException
meth public int hashCode()
meth public java.lang.String toString()

CLSS public abstract java.lang.Record
cons protected init()
meth public abstract boolean equals(java.lang.Object)
meth public abstract int hashCode()
meth public abstract java.lang.String toString()
supr java.lang.Object

CLSS public java.lang.RuntimeException
cons protected init(java.lang.String,java.lang.Throwable,boolean,boolean)
cons public init()
cons public init(java.lang.String)
cons public init(java.lang.String,java.lang.Throwable)
cons public init(java.lang.Throwable)
supr java.lang.Exception
hfds serialVersionUID

CLSS public java.lang.Throwable
cons protected init(java.lang.String,java.lang.Throwable,boolean,boolean)
cons public init()
cons public init(java.lang.String)
cons public init(java.lang.String,java.lang.Throwable)
cons public init(java.lang.Throwable)
intf java.io.Serializable
meth public final java.lang.Throwable[] getSuppressed()
meth public final void addSuppressed(java.lang.Throwable)
meth public java.lang.StackTraceElement[] getStackTrace()
meth public java.lang.String getLocalizedMessage()
meth public java.lang.String getMessage()
meth public java.lang.String toString()
meth public java.lang.Throwable fillInStackTrace()
meth public java.lang.Throwable getCause()
meth public java.lang.Throwable initCause(java.lang.Throwable)
meth public void printStackTrace()
meth public void printStackTrace(java.io.PrintStream)
meth public void printStackTrace(java.io.PrintWriter)
meth public void setStackTrace(java.lang.StackTraceElement[])
supr java.lang.Object
hfds CAUSE_CAPTION,EMPTY_THROWABLE_ARRAY,NULL_CAUSE_MESSAGE,SELF_SUPPRESSION_MESSAGE,SUPPRESSED_CAPTION,SUPPRESSED_SENTINEL,UNASSIGNED_STACK,backtrace,cause,depth,detailMessage,serialVersionUID,stackTrace,suppressedExceptions
hcls PrintStreamOrWriter,SentinelHolder,WrappedPrintStream,WrappedPrintWriter

CLSS public abstract interface java.lang.annotation.Annotation
meth public abstract boolean equals(java.lang.Object)
meth public abstract int hashCode()
meth public abstract java.lang.Class<? extends java.lang.annotation.Annotation> annotationType()
meth public abstract java.lang.String toString()

CLSS public abstract interface !annotation java.lang.annotation.Documented
 anno 0 java.lang.annotation.Documented()
 anno 0 java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy value=RUNTIME)
 anno 0 java.lang.annotation.Target(java.lang.annotation.ElementType[] value=[ANNOTATION_TYPE])
intf java.lang.annotation.Annotation

CLSS public abstract interface !annotation java.lang.annotation.Retention
 anno 0 java.lang.annotation.Documented()
 anno 0 java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy value=RUNTIME)
 anno 0 java.lang.annotation.Target(java.lang.annotation.ElementType[] value=[ANNOTATION_TYPE])
intf java.lang.annotation.Annotation
meth public abstract java.lang.annotation.RetentionPolicy value()

CLSS public abstract interface !annotation java.lang.annotation.Target
 anno 0 java.lang.annotation.Documented()
 anno 0 java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy value=RUNTIME)
 anno 0 java.lang.annotation.Target(java.lang.annotation.ElementType[] value=[ANNOTATION_TYPE])
intf java.lang.annotation.Annotation
meth public abstract java.lang.annotation.ElementType[] value()

CLSS public abstract interface java.lang.constant.Constable
meth public abstract java.util.Optional<? extends java.lang.constant.ConstantDesc> describeConstable()

