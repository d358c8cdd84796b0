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

CLSS public final dev.dice.core.Dice
meth public !varargs static dev.dice.core.Dice of(dev.dice.core.Die,int[])
meth public !varargs static dev.dice.core.Dice of(int[])
meth public boolean equals(java.lang.Object)
meth public dev.dice.core.Dice sorted()
meth public dev.dice.core.Die die()
meth public int count(int)
meth public int face(int)
meth public int hashCode()
meth public int packed()
meth public int size()
meth public int[] faces()
meth public java.lang.String toString()
meth public static dev.dice.core.Dice parse(dev.dice.core.Die,java.lang.String)
meth public static dev.dice.core.Dice parse(java.lang.String)
meth public static dev.dice.core.Dice roll(int,dev.dice.core.Die,dev.dice.core.Chance)
supr java.lang.Object
hfds BITS,DIGIT,HANDFUL,RADIX,SEPARATORS,SIDES,TRIPLES,TRIPLE_COUNT,die,many,packed,size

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

CLSS public final dev.dice.core.Event<%0 extends dev.dice.core.GameState<{dev.dice.core.Event%0},{dev.dice.core.Event%1}>, %1 extends java.lang.Object>
meth public boolean isRoll()
meth public dev.dice.core.Dice roll()
meth public dev.dice.core.Player<{dev.dice.core.Event%0},{dev.dice.core.Event%1}> player(int)
meth public int seat()
meth public java.lang.String toString()
meth public java.util.List<dev.dice.core.Announcement> announcements()
meth public {dev.dice.core.Event%0} after()
meth public {dev.dice.core.Event%0} before()
meth public {dev.dice.core.Event%1} move()
supr java.lang.Object
hfds after,before,dice,move,players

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
supr java.lang.IllegalArgumentException
hfds serialVersionUID

CLSS public abstract interface dev.dice.core.Listener<%0 extends dev.dice.core.GameState<{dev.dice.core.Listener%0},{dev.dice.core.Listener%1}>, %1 extends java.lang.Object>
 anno 0 java.lang.FunctionalInterface()
meth public abstract void on(dev.dice.core.Event<{dev.dice.core.Listener%0},{dev.dice.core.Listener%1}>)

CLSS public final dev.dice.core.Moderator<%0 extends dev.dice.core.GameState<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}>, %1 extends java.lang.Object>
cons public init(dev.dice.core.Rules<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}>,java.util.List<dev.dice.core.Player<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}>>,long)
cons public init(dev.dice.core.Rules<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}>,java.util.List<dev.dice.core.Player<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}>>,long,dev.dice.core.Roller)
meth public boolean awaitsHuman()
meth public boolean isOver()
meth public boolean playToEnd(long)
meth public dev.dice.core.Dice seededRoll()
meth public dev.dice.core.Player<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}> currentPlayer()
meth public java.util.List<dev.dice.core.Player<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}>> players()
meth public long turns()
meth public void addListener(dev.dice.core.Listener<{dev.dice.core.Moderator%0},{dev.dice.core.Moderator%1}>)
meth public void play({dev.dice.core.Moderator%1})
meth public void roll(dev.dice.core.Dice)
meth public void step()
meth public {dev.dice.core.Moderator%0} state()
meth public {dev.dice.core.Moderator%1} computerMove()
supr java.lang.Object
hfds listeners,moves,players,roller,rolls,state,streams,telling,turns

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
hfds FIRST_MIX,FIRST_SHIFT,GAMMA,HALF,LAST_SHIFT,LOW_HALF,SECOND_MIX,SECOND_SHIFT,state

CLSS public abstract interface dev.dice.core.Strategy<%0 extends java.lang.Object, %1 extends java.lang.Object>
 anno 0 java.lang.FunctionalInterface()
meth public abstract {dev.dice.core.Strategy%1} choose({dev.dice.core.Strategy%0},dev.dice.core.Chance)

CLSS public abstract interface dev.dice.core.StrategyProvider<%0 extends java.lang.Object, %1 extends java.lang.Object, %2 extends java.lang.Object>
meth public abstract dev.dice.core.Strategy<{dev.dice.core.StrategyProvider%1},{dev.dice.core.StrategyProvider%2}> create({dev.dice.core.StrategyProvider%0})
meth public abstract java.lang.String id()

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
intf dev.dice.core.Rules<dev.dice.core.greed.GreedState,dev.dice.core.greed.GreedMove>
meth public !varargs dev.dice.core.greed.GreedState position(int[])
meth public <%0 extends java.lang.Object> dev.dice.core.greed.GreedRules with(dev.dice.core.Setting<{%%0}>,{%%0})
meth public boolean equals(java.lang.Object)
meth public dev.dice.core.Game game()
meth public dev.dice.core.Settings settings()
meth public dev.dice.core.greed.Ending ending()
meth public dev.dice.core.greed.GreedRules with(dev.dice.core.Settings)
meth public dev.dice.core.greed.GreedState start(int)
meth public dev.dice.core.greed.HotDice hotDice()
meth public dev.dice.core.greed.Scoring scoring()
meth public int bustPenalty()
meth public int dice()
meth public int firstThrow()
meth public int hashCode()
meth public int leastBank(boolean)
meth public int maxPlayers()
meth public int target()
meth public java.lang.String toString()
meth public java.util.List<dev.dice.core.Announcement> announce(dev.dice.core.Event<dev.dice.core.greed.GreedState,dev.dice.core.greed.GreedMove>)
meth public java.util.List<java.lang.String> explain()
supr java.lang.Object
hfds MAX_PLAYERS,bustPenalty,dice,ending,firstThrow,freshTurn,hotDice,minimumBank,opening,scoring,settings,target

CLSS public final dev.dice.core.greed.GreedSettings
fld public final static dev.dice.core.Setting<dev.dice.core.greed.Ending> ENDING
fld public final static dev.dice.core.Setting<dev.dice.core.greed.FourPlus> FOUR_PLUS
fld public final static dev.dice.core.Setting<dev.dice.core.greed.HotDice> HOT_DICE
fld public final static dev.dice.core.Setting<java.lang.Integer> BUST_PENALTY
fld public final static dev.dice.core.Setting<java.lang.Integer> DICE
fld public final static dev.dice.core.Setting<java.lang.Integer> FIRST_THROW
fld public final static dev.dice.core.Setting<java.lang.Integer> FOUR_AND_PAIR
fld public final static dev.dice.core.Setting<java.lang.Integer> HIGH_STRAIGHT
fld public final static dev.dice.core.Setting<java.lang.Integer> LOW_STRAIGHT
fld public final static dev.dice.core.Setting<java.lang.Integer> MINIMUM_BANK
fld public final static dev.dice.core.Setting<java.lang.Integer> NOTHING
fld public final static dev.dice.core.Setting<java.lang.Integer> OPENING
fld public final static dev.dice.core.Setting<java.lang.Integer> STRAIGHT
fld public final static dev.dice.core.Setting<java.lang.Integer> TARGET
fld public final static dev.dice.core.Setting<java.lang.Integer> THREE_PAIRS
fld public final static dev.dice.core.Setting<java.lang.Integer> TRIPLE_ONES
fld public final static dev.dice.core.Setting<java.lang.Integer> TWO_TRIPLES
fld public final static int POINT_STEP = 50
supr java.lang.Object
hfds BASIC,MAX_POINTS,USUAL_TARGET,USUAL_TRIPLE_ONES

CLSS public final dev.dice.core.greed.GreedState
intf dev.dice.core.GameState<dev.dice.core.greed.GreedState,dev.dice.core.greed.GreedMove>
meth public !varargs dev.dice.core.greed.GreedState withBusts(int[])
meth public boolean equals(java.lang.Object)
meth public boolean hasOpened(int)
meth public boolean isBetweenTurns()
meth public boolean isFinalRound()
meth public boolean mayBank(dev.dice.core.greed.Keep)
meth public dev.dice.core.Die die()
meth public dev.dice.core.Phase phase()
meth public dev.dice.core.greed.GreedMove parseMove(java.lang.String)
meth public dev.dice.core.greed.GreedRules rules()
meth public dev.dice.core.greed.GreedState play(dev.dice.core.greed.GreedMove)
meth public dev.dice.core.greed.GreedState roll(dev.dice.core.Dice)
meth public dev.dice.core.greed.GreedState withTurn(int,int)
meth public dev.dice.core.greed.Turn turn()
meth public int bestOpponentScore()
meth public int busts(int)
meth public int diceToRoll()
meth public int hashCode()
meth public int leastBank()
meth public int players()
meth public int score(int)
meth public int seat()
meth public int winner()
meth public java.lang.String notation(dev.dice.core.greed.GreedMove)
meth public java.lang.String toString()
meth public java.util.List<dev.dice.core.greed.GreedMove> legalMoves()
meth public java.util.Optional<dev.dice.core.greed.Keep> bestBank()
meth public java.util.Optional<java.lang.String> refusal(dev.dice.core.greed.GreedMove)
supr java.lang.Object
hfds standings,turn

CLSS public final !enum dev.dice.core.greed.HotDice
fld public final static dev.dice.core.greed.HotDice FORCED
fld public final static dev.dice.core.greed.HotDice OPTIONAL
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

CLSS public final !enum dev.dice.core.greed.Preset
fld public final static dev.dice.core.greed.Preset BASIC
fld public final static dev.dice.core.greed.Preset FACEBOOK
fld public final static dev.dice.core.greed.Preset FARKLE
fld public final static dev.dice.core.greed.Preset FIVE_DICE
fld public final static dev.dice.core.greed.Preset GREED
fld public final static dev.dice.core.greed.Preset GREED_300
fld public final static dev.dice.core.greed.Preset KINGDOM_COME
fld public final static dev.dice.core.greed.Preset TIOTUSEN
fld public final static dev.dice.core.greed.Preset ZILCH
meth public dev.dice.core.greed.GreedRules rules()
meth public java.lang.String description()
meth public java.lang.String toString()
meth public static dev.dice.core.greed.Preset named(java.lang.String)
meth public static dev.dice.core.greed.Preset valueOf(java.lang.String)
meth public static dev.dice.core.greed.Preset[] values()
supr java.lang.Enum<dev.dice.core.greed.Preset>
hfds description,rules,settings
hcls Change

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
meth public dev.dice.core.greed.Score best(dev.dice.core.Dice)
meth public int worthOfKeep(dev.dice.core.Dice)
meth public java.util.List<dev.dice.core.greed.Combination> combinations()
meth public java.util.List<dev.dice.core.greed.Keep> keeps(dev.dice.core.Dice)
supr java.lang.Object
hfds best,combinations,dice,inner,lead,rest,richest,scoringFaces,worth

CLSS public final dev.dice.core.greed.Turn
meth public boolean equals(java.lang.Object)
meth public boolean hasRoll()
meth public boolean isHotDice(dev.dice.core.greed.Keep)
meth public dev.dice.core.Dice roll()
meth public dev.dice.core.greed.Keep bestKeep()
meth public int dice()
meth public int diceAfter(dev.dice.core.greed.Keep)
meth public int hashCode()
meth public int points()
meth public int pointsWith(dev.dice.core.greed.Keep)
meth public int worth(dev.dice.core.greed.Keep)
meth public java.lang.String toString()
meth public java.util.List<dev.dice.core.greed.Keep> legalKeeps()
supr java.lang.Object
hfds MAX_POINTS,bestBits,bestWorth,dice,points,roll,rules

CLSS abstract interface dev.dice.core.greed.package-info

CLSS public abstract interface dev.dice.core.newdice.NewDiceProvider
intf dev.dice.core.StrategyProvider<dev.dice.core.newdice.NewDiceRules,dev.dice.core.newdice.NewDiceState,dev.dice.core.newdice.Pick>

CLSS public final dev.dice.core.newdice.NewDiceRules
fld public final static dev.dice.core.newdice.NewDiceRules STANDARD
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
meth public java.util.List<java.lang.String> explain()
supr java.lang.Object
hfds maxDice,maxSides,settings,target

CLSS public final dev.dice.core.newdice.NewDiceSettings
fld public final static dev.dice.core.Setting<java.lang.Integer> MAX_DICE
fld public final static dev.dice.core.Setting<java.lang.Integer> MAX_SIDES
fld public final static dev.dice.core.Setting<java.lang.Integer> TARGET
supr java.lang.Object
hfds DICE_CEILING,SIDES_CEILING,STANDARD,USUAL_TARGET

CLSS public final dev.dice.core.newdice.NewDiceState
intf dev.dice.core.GameState<dev.dice.core.newdice.NewDiceState,dev.dice.core.newdice.Pick>
meth public boolean equals(java.lang.Object)
meth public boolean isBetweenTurns()
meth public boolean picksDice()
meth public dev.dice.core.Die die()
meth public dev.dice.core.Phase phase()
meth public dev.dice.core.newdice.NewDiceRules rules()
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
meth public java.lang.String toString()
meth public java.util.List<dev.dice.core.newdice.Pick> legalMoves()
meth public java.util.Optional<dev.dice.core.Dice> firstRoll()
meth public java.util.Optional<java.lang.String> refusal(dev.dice.core.newdice.Pick)
meth public long round()
supr java.lang.Object
hfds dice,die,firstRoll,round,rules,scores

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

CLSS public final dev.dice.core.record.BadRecordException
meth public int line()
supr java.lang.IllegalArgumentException
hfds line,serialVersionUID

CLSS public final dev.dice.core.record.GameRecord<%0 extends dev.dice.core.GameState<{dev.dice.core.record.GameRecord%0},{dev.dice.core.record.GameRecord%1}>, %1 extends java.lang.Object>
meth public <%0 extends dev.dice.core.GameState<{%%0},{%%1}>, %1 extends java.lang.Object> dev.dice.core.record.GameRecord<{%%0},{%%1}> as(dev.dice.core.Rules<{%%0},{%%1}>)
meth public boolean equals(java.lang.Object)
meth public boolean followsSeed()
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
hfds rolls,seats,seed,state,steps

CLSS public final dev.dice.core.record.Recorder<%0 extends dev.dice.core.GameState<{dev.dice.core.record.Recorder%0},{dev.dice.core.record.Recorder%1}>, %1 extends java.lang.Object>
cons public init(dev.dice.core.Rules<{dev.dice.core.record.Recorder%0},{dev.dice.core.record.Recorder%1}>,java.util.List<dev.dice.core.Player<{dev.dice.core.record.Recorder%0},{dev.dice.core.record.Recorder%1}>>,long,dev.dice.core.record.Rolls)
meth public boolean awaitsRoll()
meth public dev.dice.core.Moderator<{dev.dice.core.record.Recorder%0},{dev.dice.core.record.Recorder%1}> game()
meth public dev.dice.core.record.GameRecord<{dev.dice.core.record.Recorder%0},{dev.dice.core.record.Recorder%1}> record()
meth public static <%0 extends dev.dice.core.GameState<{%%0},{%%1}>, %1 extends java.lang.Object> dev.dice.core.record.Recorder<{%%0},{%%1}> resume(dev.dice.core.record.GameRecord<{%%0},{%%1}>,java.util.List<dev.dice.core.Player<{%%0},{%%1}>>)
supr java.lang.Object
hfds game,rolls,seats,seed,steps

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

