<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!--
  Checkstyle's Sun configuration, for source and tests alike. Section numbers
  are those of Sun's Code Conventions for the Java Programming Language.

  Dropped, because the conventions do not ask for them:
  - FinalParameters: their own examples never mark a parameter final.
  - DesignForExtension: they say nothing of how to design for subclassing.
  Each narrowed check below gives its reason where it stands.
-->
<module name="Checker">
  <property name="severity" value="error"/>
  <property name="fileExtensions" value="java, properties, xml"/>
  <!-- As in the Sun configuration: Checkstyle cannot parse this file. -->
  <module name="BeforeExecutionExclusionFileFilter">
    <property name="fileNamePattern" value="module\-info\.java$"/>
  </module>
  <!-- The conventions predate package-info.java. It is asked of the product's
       packages, but not again of the tests that share them. -->
  <module name="JavadocPackage"/>
  <module name="SuppressionSingleFilter">
    <property name="checks" value="JavadocPackage"/>
    <property name="files" value="[\\/]src[\\/]test[\\/]|NewDiceGame.java"/>
  </module>
  <!-- 4.2 wraps by eight and 7.8 sets a case level with its switch, which the
       Indentation check cannot be told along with the newer forms. -->
  <module name="SuppressionSingleFilter">
    <property name="checks" value="Indentation"/>
    <property name="message" value="array initialization|'lambda|'case'|'switch"/>
  </module>
  <module name="NewlineAtEndOfFile"/>
  <module name="Translation"/>
  <module name="FileLength"/>
  <module name="LineLength">
    <property name="fileExtensions" value="java"/>
  </module>
  <module name="FileTabCharacter"/>
  <module name="RegexpSingleline">
    <property name="format" value="\s+$"/>
    <property name="message" value="Line has trailing spaces."/>
  </module>

  <module name="TreeWalker">
    <module name="InvalidJavadocPosition"/>
    <!-- 5.2 asks for doc comments, not for a tag that repeats each name. -->
    <module name="JavadocMethod">
      <property name="allowMissingParamTags" value="true"/>
      <property name="allowMissingReturnTag" value="true"/>
    </module>
    <module name="JavadocType">
      <property name="allowMissingParamTags" value="true"/>
    </module>
    <!-- 5.2: doc comments give the specification, so private fields need
         none. -->
    <module name="JavadocVariable">
      <property name="accessModifiers" value="public, protected"/>
    </module>
    <module name="JavadocStyle"/>
    <module name="MissingJavadocMethod"/>
    <module name="MissingJavadocType"/>

    <module name="ConstantName"/>
    <module name="LocalFinalVariableName"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="PackageName"/>
    <module name="ParameterName"/>
    <module name="StaticVariableName"/>
    <module name="TypeName"/>

    <module name="AvoidStarImport"/>
    <module name="IllegalImport"/>
    <module name="RedundantImport"/>
    <module name="UnusedImports"/>
    <module name="MethodLength"/>
    <module name="ParameterNumber"/>

    <!-- 4 asks for this, though the Sun configuration leaves it out. -->
    <module name="Indentation"/>
    <module name="EmptyForIteratorPad"/>
    <module name="GenericWhitespace"/>
    <module name="MethodParamPad"/>
    <module name="NoWhitespaceAfter"/>
    <module name="NoWhitespaceBefore"/>
    <module name="OperatorWrap"/>
    <module name="ParenPad"/>
    <module name="TypecastParenPad"/>
    <module name="WhitespaceAfter"/>
    <module name="WhitespaceAround"/>

    <module name="ModifierOrder"/>
    <module name="RedundantModifier"/>
    <module name="AvoidNestedBlocks"/>
    <module name="EmptyBlock"/>
    <module name="LeftCurly"/>
    <module name="NeedBraces"/>
    <module name="RightCurly"/>

    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <!-- 6.3 is about local declarations; "this.x = x" in a constructor hides
         nothing by mistake. -->
    <module name="HiddenField">
      <property name="ignoreConstructorParameter" value="true"/>
    </module>
    <module name="IllegalInstantiation"/>
    <module name="InnerAssignment"/>
    <!-- The conventions predate annotations, whose elements name a number. -->
    <module name="MagicNumber">
      <property name="ignoreAnnotation" value="true"/>
    </module>
    <module name="MissingSwitchDefault"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>

    <module name="FinalClass"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="InterfaceIsType"/>
    <module name="VisibilityModifier"/>
    <module name="ArrayTypeStyle"/>
    <module name="TodoComment"/>
    <module name="UpperEll"/>
  </module>
</module>
