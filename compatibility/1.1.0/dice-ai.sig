#Signature file v4.1
#Version 1.0

CLSS public abstract interface dev.dice.ai.Advisor<%0 extends dev.dice.core.GameState<{dev.dice.ai.Advisor%0},{dev.dice.ai.Advisor%1}>, %1 extends java.lang.Object>
intf dev.dice.core.Strategy<{dev.dice.ai.Advisor%0},{dev.dice.ai.Advisor%1}>
meth public abstract boolean isExact({dev.dice.ai.Advisor%0})
meth public abstract dev.dice.core.Rules<{dev.dice.ai.Advisor%0},{dev.dice.ai.Advisor%1}> rules()
meth public abstract double luck({dev.dice.ai.Advisor%0},dev.dice.core.Dice)
meth public abstract double winChance({dev.dice.ai.Advisor%0})
meth public abstract double winChance({dev.dice.ai.Advisor%0},{dev.dice.ai.Advisor%1})
meth public abstract java.util.List<dev.dice.ai.RatedMove<{dev.dice.ai.Advisor%1}>> rank({dev.dice.ai.Advisor%0})

CLSS public final dev.dice.ai.RatedMove<%0 extends java.lang.Object>
cons public init({dev.dice.ai.RatedMove%0},double)
meth public double winChance()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public {dev.dice.ai.RatedMove%0} move()
supr java.lang.Record
hfds move,winChance

CLSS public final dev.dice.ai.WinChances
meth public static <%0 extends dev.dice.core.GameState<{%%0},{%%1}>, %1 extends java.lang.Object> java.util.List<java.lang.Double> of(dev.dice.ai.Advisor<{%%0},{%%1}>,{%%0})
supr java.lang.Object

CLSS public final dev.dice.ai.arena.Arena<%0 extends dev.dice.core.GameState<{dev.dice.ai.arena.Arena%0},{dev.dice.ai.arena.Arena%1}>, %1 extends java.lang.Object>
cons public init(dev.dice.core.Rules<{dev.dice.ai.arena.Arena%0},{dev.dice.ai.arena.Arena%1}>,java.util.List<dev.dice.core.Player<{dev.dice.ai.arena.Arena%0},{dev.dice.ai.arena.Arena%1}>>)
meth public dev.dice.ai.arena.Arena<{dev.dice.ai.arena.Arena%0},{dev.dice.ai.arena.Arena%1}> untilClear(double)
meth public dev.dice.ai.arena.Arena<{dev.dice.ai.arena.Arena%0},{dev.dice.ai.arena.Arena%1}> withFixedSeats()
meth public dev.dice.ai.arena.Arena<{dev.dice.ai.arena.Arena%0},{dev.dice.ai.arena.Arena%1}> withGrading(dev.dice.ai.Advisor<{dev.dice.ai.arena.Arena%0},{dev.dice.ai.arena.Arena%1}>)
meth public dev.dice.ai.arena.Arena<{dev.dice.ai.arena.Arena%0},{dev.dice.ai.arena.Arena%1}> withMaxTurns(long)
meth public dev.dice.ai.arena.Arena<{dev.dice.ai.arena.Arena%0},{dev.dice.ai.arena.Arena%1}> withPatience(java.time.Duration)
meth public dev.dice.ai.arena.Arena<{dev.dice.ai.arena.Arena%0},{dev.dice.ai.arena.Arena%1}> withSeed(long)
meth public dev.dice.ai.arena.Arena<{dev.dice.ai.arena.Arena%0},{dev.dice.ai.arena.Arena%1}> withThreads(int)
meth public dev.dice.ai.arena.ArenaResult run(long)
meth public dev.dice.ai.arena.ArenaResult run(long,java.util.function.DoubleConsumer)
meth public dev.dice.core.record.GameRecord<{dev.dice.ai.arena.Arena%0},{dev.dice.ai.arena.Arena%1}> replay(long)
supr java.lang.Object
hfds LAST_GAMES,TICK,judging,limits,players,rotation,rules,seed,threads

CLSS public final dev.dice.ai.arena.ArenaResult
meth public boolean differs(int,int)
meth public dev.dice.ai.arena.WinRate winRate(int)
meth public dev.dice.ai.arena.WinRate winRate(int,int)
meth public java.time.Duration elapsed()
meth public java.util.Optional<dev.dice.ai.arena.Fault> fault()
meth public java.util.Optional<dev.dice.ai.arena.Grades> grades()
meth public java.util.Optional<dev.dice.ai.arena.Verdict> verdict()
meth public java.util.OptionalLong firstUnfinished()
meth public long games()
meth public long turns()
meth public long unfinished()
supr java.lang.Object
hfds elapsed,rotation,totals,verdict

CLSS public final dev.dice.ai.arena.Fault
innr public final static !enum Kind
meth public dev.dice.ai.arena.Fault$Kind kind()
meth public int player()
meth public java.lang.String name()
meth public java.lang.String reason()
meth public java.lang.String toString()
meth public java.util.Optional<java.lang.Throwable> cause()
meth public long game()
supr java.lang.Object
hfds cause,game,kind,name,player,reason

CLSS public final static !enum dev.dice.ai.arena.Fault$Kind
 outer dev.dice.ai.arena.Fault
fld public final static dev.dice.ai.arena.Fault$Kind ILLEGAL_MOVE
fld public final static dev.dice.ai.arena.Fault$Kind THREW
fld public final static dev.dice.ai.arena.Fault$Kind TIMED_OUT
meth public java.lang.String toString()
meth public static dev.dice.ai.arena.Fault$Kind valueOf(java.lang.String)
meth public static dev.dice.ai.arena.Fault$Kind[] values()
supr java.lang.Enum<dev.dice.ai.arena.Fault$Kind>

CLSS public final dev.dice.ai.arena.Grades
meth public boolean isExact()
meth public dev.dice.ai.arena.Mean lost(int)
meth public dev.dice.ai.arena.Mean lostMore(int,int)
meth public java.util.List<dev.dice.ai.arena.Weakness> weaknesses(int)
supr java.lang.Object
hfds ROUNDING,exact,games,products,sums,weaknesses

CLSS public final dev.dice.ai.arena.Mean
cons public init(double,double)
meth public double high()
meth public double low()
meth public double standardError()
meth public double value()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
supr java.lang.Record
hfds standardError,value

CLSS public final !enum dev.dice.ai.arena.MistakeKind
fld public final static dev.dice.ai.arena.MistakeKind BANKS_TOO_SOON
fld public final static dev.dice.ai.arena.MistakeKind BANKS_WRONG_DICE
fld public final static dev.dice.ai.arena.MistakeKind KEEPS_TOO_FEW
fld public final static dev.dice.ai.arena.MistakeKind KEEPS_TOO_MANY
fld public final static dev.dice.ai.arena.MistakeKind KEEPS_WRONG_DICE
fld public final static dev.dice.ai.arena.MistakeKind PASSES_GOOD_OFFER
fld public final static dev.dice.ai.arena.MistakeKind ROLLS_TOO_LONG
fld public final static dev.dice.ai.arena.MistakeKind TAKES_BAD_OFFER
fld public final static dev.dice.ai.arena.MistakeKind TOO_FEW_DICE
fld public final static dev.dice.ai.arena.MistakeKind TOO_FEW_SIDES
fld public final static dev.dice.ai.arena.MistakeKind TOO_MANY_DICE
fld public final static dev.dice.ai.arena.MistakeKind TOO_MANY_SIDES
meth public java.lang.String toString()
meth public static dev.dice.ai.arena.MistakeKind valueOf(java.lang.String)
meth public static dev.dice.ai.arena.MistakeKind[] values()
supr java.lang.Enum<dev.dice.ai.arena.MistakeKind>

CLSS public final !enum dev.dice.ai.arena.Verdict
fld public final static dev.dice.ai.arena.Verdict FIRST_STRONGER
fld public final static dev.dice.ai.arena.Verdict SECOND_STRONGER
fld public final static dev.dice.ai.arena.Verdict UNDECIDED
fld public final static dev.dice.ai.arena.Verdict WITHIN_MARGIN
meth public java.lang.String toString()
meth public static dev.dice.ai.arena.Verdict valueOf(java.lang.String)
meth public static dev.dice.ai.arena.Verdict[] values()
supr java.lang.Enum<dev.dice.ai.arena.Verdict>

CLSS public final dev.dice.ai.arena.Weakness
meth public dev.dice.ai.arena.MistakeKind kind()
meth public dev.dice.ai.review.Mistake<?,?> worst()
meth public double lost()
meth public int dice()
meth public long count()
supr java.lang.Object
hfds count,heading,lost,worst
hcls Heading

CLSS public final dev.dice.ai.arena.WinRate
cons public init(long,long)
meth public double high()
meth public double low()
meth public double rate()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public long games()
meth public long wins()
supr java.lang.Record
hfds DEVIATIONS_FOR_95,games,wins

CLSS abstract interface dev.dice.ai.arena.package-info

CLSS public final !enum dev.dice.ai.greed.GreedBot
fld public final static dev.dice.ai.greed.GreedBot CLEVER
fld public final static dev.dice.ai.greed.GreedBot COWARD
fld public final static dev.dice.ai.greed.GreedBot GAMBLER
fld public final static dev.dice.ai.greed.GreedBot MAX_SCORE
fld public final static dev.dice.ai.greed.GreedBot RANDOM
intf dev.dice.core.greed.GreedProvider
meth public dev.dice.core.Strategy<dev.dice.core.greed.GreedState,dev.dice.core.greed.GreedMove> create(dev.dice.core.greed.GreedRules)
meth public java.lang.String id()
meth public java.lang.String toString()
meth public static dev.dice.ai.greed.GreedBot valueOf(java.lang.String)
meth public static dev.dice.ai.greed.GreedBot[] values()
supr java.lang.Enum<dev.dice.ai.greed.GreedBot>
hfds COWARD_BANKS,GAMBLER_BANKS,RANDOM_BANKS

CLSS public final dev.dice.ai.greed.PointAdvice
innr public final static Rated
meth public double expectedPoints(dev.dice.core.greed.GreedState)
meth public java.util.List<dev.dice.ai.greed.PointAdvice$Rated> rank(dev.dice.core.greed.GreedState)
meth public static dev.dice.ai.greed.PointAdvice of(dev.dice.core.greed.GreedRules)
supr java.lang.Object
hfds maxScore,rules

CLSS public final static dev.dice.ai.greed.PointAdvice$Rated
 outer dev.dice.ai.greed.PointAdvice
cons public init(dev.dice.core.greed.GreedMove,double)
meth public dev.dice.core.greed.GreedMove move()
meth public double points()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
supr java.lang.Record
hfds move,points

CLSS public final dev.dice.ai.greed.TurnOdds
meth public double mean()
meth public java.util.Optional<java.lang.Integer> bankFrom(int)
meth public static dev.dice.ai.greed.TurnOdds of(dev.dice.core.greed.GreedRules)
meth public static double bustChance(dev.dice.core.greed.GreedRules,int)
meth public static double bustChance(dev.dice.core.greed.GreedState)
supr java.lang.Object
hfds MAX_ROWS,bankFrom,mean
hcls RollTest

CLSS abstract interface dev.dice.ai.greed.package-info

CLSS public final !enum dev.dice.ai.newdice.NewDiceBot
fld public final static dev.dice.ai.newdice.NewDiceBot CLEVER
fld public final static dev.dice.ai.newdice.NewDiceBot COWARD
fld public final static dev.dice.ai.newdice.NewDiceBot GAMBLER
fld public final static dev.dice.ai.newdice.NewDiceBot RANDOM
intf dev.dice.core.newdice.NewDiceProvider
meth public dev.dice.core.Strategy<dev.dice.core.newdice.NewDiceState,dev.dice.core.newdice.Pick> create(dev.dice.core.newdice.NewDiceRules)
meth public java.lang.String id()
meth public java.lang.String toString()
meth public static dev.dice.ai.newdice.NewDiceBot valueOf(java.lang.String)
meth public static dev.dice.ai.newdice.NewDiceBot[] values()
supr java.lang.Enum<dev.dice.ai.newdice.NewDiceBot>
hfds BANDS

CLSS public final dev.dice.ai.newdice.odds.RollOdds
meth public double mean()
meth public double tie()
meth public java.util.SortedMap<java.lang.Integer,java.lang.Double> distribution()
meth public static dev.dice.ai.newdice.odds.RollOdds of(int,int)
supr java.lang.Object
hfds MAX_DICE,MAX_SIDES,worths

CLSS abstract interface dev.dice.ai.newdice.odds.package-info

CLSS abstract interface dev.dice.ai.newdice.package-info

CLSS abstract interface dev.dice.ai.package-info

CLSS public final dev.dice.ai.review.DecisionGrader<%0 extends dev.dice.core.GameState<{dev.dice.ai.review.DecisionGrader%0},{dev.dice.ai.review.DecisionGrader%1}>, %1 extends java.lang.Object>
cons public init(dev.dice.ai.Advisor<{dev.dice.ai.review.DecisionGrader%0},{dev.dice.ai.review.DecisionGrader%1}>,java.util.function.Consumer<dev.dice.ai.review.Mistake<{dev.dice.ai.review.DecisionGrader%0},{dev.dice.ai.review.DecisionGrader%1}>>)
intf dev.dice.core.DeclarationListener<{dev.dice.ai.review.DecisionGrader%0},{dev.dice.ai.review.DecisionGrader%1}>
meth public void on(dev.dice.core.Event<{dev.dice.ai.review.DecisionGrader%0},{dev.dice.ai.review.DecisionGrader%1}>)
meth public void onDeclaration(dev.dice.core.Declaration<{dev.dice.ai.review.DecisionGrader%0},{dev.dice.ai.review.DecisionGrader%1}>)
supr java.lang.Object
hfds advisor,graded,turn

CLSS public final dev.dice.ai.review.Mistake<%0 extends dev.dice.core.GameState<{dev.dice.ai.review.Mistake%0},{dev.dice.ai.review.Mistake%1}>, %1 extends java.lang.Object>
meth public boolean isTakeover()
meth public boolean tookOver()
meth public double lost()
meth public long turn()
meth public {dev.dice.ai.review.Mistake%0} state()
meth public {dev.dice.ai.review.Mistake%1} better()
meth public {dev.dice.ai.review.Mistake%1} played()
supr java.lang.Object
hfds better,lost,played,state,tookOver,turn

CLSS public final dev.dice.ai.review.PlayerReview<%0 extends dev.dice.core.GameState<{dev.dice.ai.review.PlayerReview%0},{dev.dice.ai.review.PlayerReview%1}>, %1 extends java.lang.Object>
fld public final static int LISTED_FACES = 20
meth public dev.dice.ai.review.Tally busts()
meth public double lost()
meth public double luck()
meth public java.lang.String name()
meth public java.util.List<dev.dice.ai.review.Mistake<{dev.dice.ai.review.PlayerReview%0},{dev.dice.ai.review.PlayerReview%1}>> mistakes()
meth public java.util.List<dev.dice.ai.review.Mistake<{dev.dice.ai.review.PlayerReview%0},{dev.dice.ai.review.PlayerReview%1}>> worst()
meth public java.util.List<dev.dice.ai.review.Tally> faces()
supr java.lang.Object
hfds LEAST_NOTABLE_LOSS,MISTAKES_LISTED,busts,expectedBusts,expectedFaces,faces,listed,lost,luck,mistakes,name

CLSS public final dev.dice.ai.review.Review<%0 extends dev.dice.core.GameState<{dev.dice.ai.review.Review%0},{dev.dice.ai.review.Review%1}>, %1 extends java.lang.Object>
meth public boolean isExact()
meth public java.util.List<dev.dice.ai.review.PlayerReview<{dev.dice.ai.review.Review%0},{dev.dice.ai.review.Review%1}>> players()
meth public java.util.List<dev.dice.ai.review.TurnReview<{dev.dice.ai.review.Review%0},{dev.dice.ai.review.Review%1}>> turns()
meth public java.util.List<java.lang.Double> winChances()
meth public static <%0 extends dev.dice.core.GameState<{%%0},{%%1}>, %1 extends java.lang.Object> dev.dice.ai.review.Review<{%%0},{%%1}> of(dev.dice.core.record.GameRecord<{%%0},{%%1}>,dev.dice.ai.Advisor<{%%0},{%%1}>)
supr java.lang.Object
hfds chances,exact,players,turns

CLSS public final dev.dice.ai.review.Tally
cons public init(long,double)
meth public double expected()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public long count()
supr java.lang.Record
hfds count,expected

CLSS public final dev.dice.ai.review.TurnReview<%0 extends dev.dice.core.GameState<{dev.dice.ai.review.TurnReview%0},{dev.dice.ai.review.TurnReview%1}>, %1 extends java.lang.Object>
meth public double lost()
meth public double luck()
meth public double winChance()
meth public int seat()
meth public {dev.dice.ai.review.TurnReview%0} after()
meth public {dev.dice.ai.review.TurnReview%0} before()
supr java.lang.Object
hfds after,before,lost,luck,winChance

CLSS abstract interface dev.dice.ai.review.package-info

CLSS public final dev.dice.ai.roster.Roster
meth public <%0 extends dev.dice.core.GameState<{%%0},{%%1}>, %1 extends java.lang.Object> dev.dice.core.Player<{%%0},{%%1}> player(java.lang.String,dev.dice.core.Rules<{%%0},{%%1}>)
meth public java.util.List<java.lang.String> ids(dev.dice.core.Game)
meth public static dev.dice.ai.roster.Roster load()
meth public static dev.dice.ai.roster.Roster load(java.lang.ClassLoader)
supr java.lang.Object
hfds providers

CLSS abstract interface dev.dice.ai.roster.package-info

CLSS public final dev.dice.ai.solve.Solver
cons public init()
meth public <%0 extends dev.dice.core.GameState<{%%0},{%%1}>, %1 extends java.lang.Object> dev.dice.ai.Advisor<{%%0},{%%1}> estimate(dev.dice.core.Rules<{%%0},{%%1}>)
meth public <%0 extends dev.dice.core.GameState<{%%0},{%%1}>, %1 extends java.lang.Object> dev.dice.ai.Advisor<{%%0},{%%1}> solve(dev.dice.core.Rules<{%%0},{%%1}>)
meth public <%0 extends dev.dice.core.GameState<{%%0},{%%1}>, %1 extends java.lang.Object> dev.dice.ai.Advisor<{%%0},{%%1}> solve(dev.dice.core.Rules<{%%0},{%%1}>,int,java.util.function.DoubleConsumer)
meth public <%0 extends dev.dice.core.GameState<{%%0},{%%1}>, %1 extends java.lang.Object> dev.dice.ai.Advisor<{%%0},{%%1}> solveExactly(dev.dice.core.Rules<{%%0},{%%1}>,int,java.util.function.DoubleConsumer)
meth public <%0 extends dev.dice.core.GameState<{%%0},{%%1}>, %1 extends java.lang.Object> java.util.Optional<dev.dice.ai.Advisor<{%%0},{%%1}>> cached(dev.dice.core.Rules<{%%0},{%%1}>,int)
meth public dev.dice.ai.solve.Solver withCache(java.nio.file.Path)
meth public dev.dice.ai.solve.Solver withMemory(long)
meth public dev.dice.ai.solve.Solver withThreads(int)
meth public static boolean isSlow(dev.dice.core.Rules<?,?>,int)
supr java.lang.Object
hfds folder,memory,threads

CLSS abstract interface dev.dice.ai.solve.package-info

CLSS public abstract interface dev.dice.core.DeclarationListener<%0 extends dev.dice.core.GameState<{dev.dice.core.DeclarationListener%0},{dev.dice.core.DeclarationListener%1}>, %1 extends java.lang.Object>
intf dev.dice.core.Listener<{dev.dice.core.DeclarationListener%0},{dev.dice.core.DeclarationListener%1}>
meth public abstract void onDeclaration(dev.dice.core.Declaration<{dev.dice.core.DeclarationListener%0},{dev.dice.core.DeclarationListener%1}>)

CLSS public abstract interface dev.dice.core.Listener<%0 extends dev.dice.core.GameState<{dev.dice.core.Listener%0},{dev.dice.core.Listener%1}>, %1 extends java.lang.Object>
 anno 0 java.lang.FunctionalInterface()
meth public abstract void on(dev.dice.core.Event<{dev.dice.core.Listener%0},{dev.dice.core.Listener%1}>)

CLSS public abstract interface dev.dice.core.Strategy<%0 extends java.lang.Object, %1 extends java.lang.Object>
 anno 0 java.lang.FunctionalInterface()
meth public abstract {dev.dice.core.Strategy%1} choose({dev.dice.core.Strategy%0},dev.dice.core.Chance)

CLSS public abstract interface dev.dice.core.StrategyProvider<%0 extends java.lang.Object, %1 extends java.lang.Object, %2 extends java.lang.Object>
meth public abstract dev.dice.core.Strategy<{dev.dice.core.StrategyProvider%1},{dev.dice.core.StrategyProvider%2}> create({dev.dice.core.StrategyProvider%0})
meth public abstract java.lang.String id()

CLSS public abstract interface dev.dice.core.greed.GreedProvider
intf dev.dice.core.StrategyProvider<dev.dice.core.greed.GreedRules,dev.dice.core.greed.GreedState,dev.dice.core.greed.GreedMove>

CLSS public abstract interface dev.dice.core.newdice.NewDiceProvider
intf dev.dice.core.StrategyProvider<dev.dice.core.newdice.NewDiceRules,dev.dice.core.newdice.NewDiceState,dev.dice.core.newdice.Pick>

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

CLSS public abstract interface !annotation java.lang.FunctionalInterface
 anno 0 java.lang.annotation.Documented()
 anno 0 java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy value=RUNTIME)
 anno 0 java.lang.annotation.Target(java.lang.annotation.ElementType[] value=[TYPE])
intf java.lang.annotation.Annotation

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

